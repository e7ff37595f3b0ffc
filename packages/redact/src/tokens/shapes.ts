// The shapes that a secret has when nothing around it says that it is one.
import { commonness } from '../names/english.ts'
import { isTechnology } from '../names/known.ts'
import { isDisguisedWords, isWord, wordingOf } from './wording.ts'

const SHORTEST_RANDOM = 10
/** Shorter hex is an abbreviated commit id or a colour far more often than a key. */
const SHORTEST_HEX = 16
/** Letters of one case give no sign but their spelling, so it takes more of them. */
const SHORTEST_IN_ONE_CASE = 16
const SHORTEST_PASSWORD = 8

const HEX = /^(?:0x)?(?:[\da-f]+|[\dA-F]+)$/

/** Numbers with letters between or after them. */
const MEASURES: ReadonlyArray<RegExp> = [
  // A timestamp: 20260803T142011Z.
  /^\d{2,8}T\d{2,9}Z?$/,
  // A size: 1920x1080x24, 1920x1080p60.
  /^\d+(?:x\d+)+(?:[a-z]{1,3}\d{0,3})?$/i,
  // A duration: 12h30m15s250ms.
  /^(?:PT?)?(?:\d{1,4}(?:ms|[dhms])T?)+$/i,
  // A compiler's error or a standard: NETSDK1022, RUSTSEC2026.
  /^[A-Z]{2,8}\d{4,6}$/,
  // A number with a prefix or a unit: v20260803, 1073741824B, 3600000000ns.
  /^[A-Za-z]\d+$|^\d+[A-Za-z]{1,3}$/,
]

/** Masks and dummies such as 0xFFFFFFFFFFFFFFFF and xxxxxxxxxxxxxxxx repeat a few characters. */
const hasVariety = (token: string): boolean => new Set(token.slice(0, 64)).size >= 6

/** Whether letters and digits with no sign among them look as if a machine drew them. */
export const isRandomRun = (run: string): boolean => {
  if (run.length < SHORTEST_RANDOM || !/[A-Za-z]/.test(run) || !hasVariety(run)) return false
  if (HEX.test(run)) return run.replace(/^0x/, '').length >= SHORTEST_HEX
  if (run.length <= 32 && MEASURES.some((measure) => measure.test(run))) return false

  const { share, longestWord, hasSyllables, scraps, numbers } = wordingOf(run)
  if (hasSyllables && numbers <= 2) return false
  if (numbers === 0) {
    const isOneCase = /^[A-Z]?[a-z]+$|^[A-Z]+$/.test(run)
    if (isOneCase) return run.length >= SHORTEST_IN_ONE_CASE && share === 0 && /[^aeiouy]{5}/i.test(run)
    return scraps >= 3 && share < (scraps >= 5 ? 0.6 : 0.4)
  }
  // Chance makes short words, so the more scraps a name has, the more of it must be words.
  if (scraps <= 1) return share < 0.4
  if (scraps <= 3) return share < (longestWord >= 5 ? 0.5 : 0.7)
  return share < 0.7
}

/** Whether groups of one length, as in a licence key or a recovery code, are random when read together. */
export const isGroupedKey = (token: string): boolean => {
  const groups = token.split('-')
  const size = groups[0]?.length ?? 0
  if (groups.length < 3 || size < 4 || groups.some((group) => group.length !== size)) return false
  const mixed = groups.filter((group) => /\d/.test(group) && /[A-Za-z]/.test(group))
  return mixed.length >= 2 && isRandomRun(groups.join(''))
}

/** Whether a token that signs cut into short pieces, as they do base64, is random as a whole. */
export const isRandomAcrossSigns = (token: string): boolean => {
  const pieces = token.split(/[-_+/=]+/)
  if (pieces.length < 2 || !hasVariety(token)) return false
  // Names keep to one case, or to camel case, in each piece. Base64 changes case at any letter.
  const jumbled = pieces.filter((piece) => {
    if (piece.length < 4 || !/[a-z\d][A-Z]|[A-Z]{2}[a-z]/.test(piece) || !/[a-z]/.test(piece)) return false
    const { share, scraps, hasSyllables } = wordingOf(piece)
    return !hasSyllables && scraps >= 2 && share < 0.6
  })
  const isMostlyJumbled = jumbled.join('').length >= Math.max(SHORTEST_RANDOM, 0.5 * token.length)
  return isMostlyJumbled && wordingOf(token).share < 0.5
}

/** What signs mean in code and prose. A token of one of these forms is no password. */
const NOTATIONS: ReadonlyArray<RegExp> = [
  // A package and its version, or a user and a host: react@18, checkout@v4, pi@node2.
  /^[a-z\d._-]*@[~^]?(?:v?\d{1,2}(?![\d!#$%&*])[\w.*+-]*|[a-z][a-z\d.-]*)$/,
  /@[~^]?v?\d+\.[\dx*]|@[\w-]+\.[A-Za-z]|@\d(?:\.\d)?x\b/,
  // An issue: repo#123, PR#45.
  /^(?:[a-z][\w.-]*|[A-Z]+|Issue|Bug|Task)#\d+$/,
  // An anchor or a member: guide.md#step-2, main.ts#L10-L20, Class#method2.
  /^[\w.-]*#(?:[a-z][\w-]*|L\d+[-L\d]*)$|\.[a-z]{2,4}#[\w-]+$/,
  // A variable, a decorator, a colour or a negation: $PORT2, @Base64, #1a2b3cff, !isV2.
  /^[$@&!*#%^][\w.$-]+$/,
  // A percentage, a price, an escape or a format: 80%-coverage, US$100, two%20words, frame%04d.
  /\d%(?:$|[-+.])|(?:^|[^a-z])\$\d[\d.]*[kKMB]?(?:$|[-+])|%[2-7][\dA-F]|%\d*[dsf]\b/,
  // Arithmetic and patterns of files: width*1024, 2^32-bytes, test2*.log.
  /^[a-z_\d.+-][a-z_\d.+*^-]*$|^[A-Z_\d.+-][A-Z_\d.+*^-]*$|^\d+\*|\.\w+\*\d+$|[-_.]\*|\*[._-]/,
  // A Java inner class or lambda, and a member that may be missing: Outer$1, item1!.name.
  /\$\d$|\$\w+\$\d|[!?]\.[A-Za-z]/,
]

/** Whether a token is a word or a random run with digits and a sign, as rules for passwords make people write. */
export const isPasswordWithSign = (token: string): boolean => {
  if (token.length < SHORTEST_PASSWORD || token.length > 64) return false
  if (!/\d/.test(token) || !/[A-Za-z]{2}/.test(token) || !/[!@#$%^&*]/.test(token)) return false
  if (token.replace(/[^A-Za-z]/g, '').length < 4) return false
  // An exclamation may end in a product's name: "it runs on Python3!"
  const exclaimed = /^([A-Za-z]+)-?[\d.]{1,3}!$/.exec(token)?.[1]?.toLowerCase()
  if (exclaimed !== undefined && (isTechnology(exclaimed) || !isWord(exclaimed))) return false
  const isDrawn = token.length >= 12 && /[a-z]/.test(token) && /[A-Z]/.test(token) && wordingOf(token).share < 0.3
  return (isDrawn && !token.includes('.')) || !NOTATIONS.some((notation) => notation.test(token))
}

/** Whether letters and digits are a password that someone made up: a word and a year, a word and 123, or disguised words. */
export const isPasswordWithoutSign = (run: string): boolean => {
  if (run.length < SHORTEST_PASSWORD || run.length > 64 || !/\d/.test(run)) return false
  const word = /^([A-Z][a-z]{3,}(?=19|20)|[A-Za-z][a-z]{3,}(?=123))(?:(?:19|20)\d\d|123\d{0,3})$/.exec(run)?.[1]
  if (word === undefined) return isDisguisedWords(run)
  return commonness(word.toLowerCase()) !== undefined && !isTechnology(word.toLowerCase())
}
