// How much of a token reads as words. That is what tells `Ed25519PrivateKey` from a key.
import { commonness } from '../names/english.ts'
import { ENGLISH } from '../names/english-lists.ts'
import { isTechnology } from '../names/known.ts'
import { ABBREVIATIONS } from './abbreviations.ts'

/** A number, an acronym, or a word with at most one capital: the pieces that programmers make names of. */
const PIECE = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g

/** Vowels between short runs of consonants, without the letters that words seldom hold. */
const PRONOUNCEABLE = /^(?!.{0,30}[qz])[^aeiouy]{0,2}(?:[aeiouy]{1,2}[^aeiouy]{1,3}){1,5}[aeiouy]?$/i

/** Shorter runs of letters look English by chance too often. */
const SHORTEST_COINED_WORD = 5
const LEAST_ENGLISH_TRIGRAMS = 0.7

const COMMON_WORDS = ENGLISH.slice(0, 2)
/** The trigrams that were looked up. Most runs need a few, and listing all would take longer than the rest of the search. */
const isEnglishByTrigram = new Map<string, boolean>()

const isEnglishTrigram = (trigram: string): boolean => {
  const isEnglish = isEnglishByTrigram.get(trigram) ?? COMMON_WORDS.some((list) => list.includes(trigram))
  isEnglishByTrigram.set(trigram, isEnglish)
  return isEnglish
}

const trigramsOf = (word: string): Array<string> =>
  Array.from({ length: word.length - 2 }, (_, at) => word.slice(at, at + 3))

/** Whether letters follow each other as they do in common words. Compounds such as `manylinux` are in no list. */
const isSpeltLikeEnglish = (letters: string): boolean => {
  const trigrams = trigramsOf(letters)
  const known = trigrams.filter(isEnglishTrigram)
  return known.length >= LEAST_ENGLISH_TRIGRAMS * trigrams.length
}

/** Whether letters, in any case, are a word of English or of programming, or are spelt like one. */
export const isWord = (letters: string): boolean => {
  const lower = letters.toLowerCase()
  if (ABBREVIATIONS.has(lower)) return true
  if (lower.length < 3) return false
  if (commonness(lower) !== undefined || isTechnology(lower)) return true
  return lower.length >= SHORTEST_COINED_WORD && isSpeltLikeEnglish(lower)
}

/** What a token is made of. */
export interface Wording {
  /** The share of its letters that stand in words, from 0 to 1. */
  readonly share: number
  readonly longestWord: number
  /** Whether it is camel case whose humps are long and have vowels, as a name of coined words is. */
  readonly hasSyllables: boolean
  /** How many runs of letters are no word. */
  readonly scraps: number
  /** How many runs of digits it has. */
  readonly numbers: number
}

/** Splits a token at its signs, digits and capitals, and counts the pieces. */
export const wordingOf = (token: string): Wording => {
  const pieces = token.match(PIECE) ?? []
  const letterRuns = pieces.filter((piece) => !/^\d/.test(piece))
  const words = letterRuns.filter(isWord)
  const syllables = letterRuns.filter((run) => /^[A-Z][a-z]{2}/.test(run) && PRONOUNCEABLE.test(run))
  return {
    share: words.join('').length / (letterRuns.join('').length || 1),
    longestWord: words.reduce((longest, word) => Math.max(longest, word.length), 0),
    hasSyllables: syllables.length >= 2 && syllables.join('').length >= 0.75 * letterRuns.join('').length,
    scraps: letterRuns.length - words.length,
    numbers: pieces.length - letterRuns.length,
  }
}

const LETTER_FOR_DIGIT: Readonly<Record<string, string>> = { 0: 'o', 1: 'i', 3: 'e', 4: 'a', 5: 's', 7: 't' }

/** Whether a token is English words with digits in place of some letters, as people disguise a password. */
export const isDisguisedWords = (token: string): boolean => {
  const stem = token.replace(/\d{1,6}$/, '')
  const plain = stem.replace(/(?<=[A-Za-z])[013457](?=[a-z])/g, (digit) => LETTER_FOR_DIGIT[digit] ?? digit)
  const pieces = plain.match(PIECE) ?? []
  return plain !== stem && pieces.every((piece) => piece.length >= 3 && commonness(piece.toLowerCase()) !== undefined)
}
