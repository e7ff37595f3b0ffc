// A password that a person made up does not look random. It is made of words that have nothing to do with software or
// with the project, often with a number or a sign. The more plainly a sentence calls it one, the less else it takes.

import type { Checkout } from '@repolore/core'
import type { Finding } from '@repolore/redact'
import { commonness, isTechnology } from '@repolore/redact/words'
import { isGeneric } from '@repolore/text/internal'

const PASSWORD = String.raw`(?:pass(?:word|phrase|code)|(?:secret|decryption|recovery|seed) phrase|passwd|pwd?|PSK|WPA\d?)\b`
const GETTING_IN = String.raw`(?:(?:sign|log)(?:s|ged|ed)? ?(?:in|on)|unlock(?:s|ed)?|open(?:s|ed)?|decrypt(?:s|ed)?|authenticates?|binds?|join)\b`
const LOCKED = String.raw`(?:account|user(?:name)?|login|admin|root|cred(?:ential)?|wi-?fi|SSID|vpn|vault|key(?:store|chain)?|wallet|console)s?\b`
/** Anywhere near a token, one of these shows that the talk is of getting in somewhere. */
const ABOUT_ACCESS = new RegExp(String.raw`\b(?:${PASSWORD}|${GETTING_IN}|${LOCKED})`, 'i')
const NEAR = 120

/** What stands right before a value that is called a password. */
const CALLING = String.raw`\b${PASSWORD}(?:(?: [\w'-]+){0,5}? (?:is|was|remains|stays)(?: still| just| now)?|[:=,]) [(\x60"'*]*`
const IS_CALLED_PASSWORD = new RegExp(String.raw`(?:${CALLING}|\bpwd? [\x60"']?)$`, 'i')
const IS_MEANS = /(?:\b(?:with|using|takes|phrase)|\/) [`"'*]*$/i
const CLAUSE_END = String.raw`(?=[\x60"'*]*(?:[,;)]|\.(?: |$)|$| and | so ))`
/** A few plain words that end their clause, where a password would be told. */
const TOLD_WORDS = new RegExp(
  String.raw`(?:${CALLING}|\b${GETTING_IN}[^.;]{0,60}? (?:with|using) [\x60"'*]*)(?<words>[a-z]+(?: [a-z]+){2,5})${CLAUSE_END}`,
  'dgi',
)
/** A token that is no part of a path, an address or an assignment. */
const TOKEN = /(?<=^|[\s`"'*(])[A-Za-z][\w!#$%&@^?.+-]{6,62}[\w!#$%&@^?](?=[\s`"'*,;:)]|\.(?:\s|$)|$)/g
/** A file, a mailbox, a constant, or a name in snake case. */
const NAMES_SOMETHING = /\.[a-z]{1,4}$|@.*\.|^[A-Z\d_]+$|[a-zA-Z]_[a-zA-Z]/

const isEnglish = (word: string): boolean => commonness(word) !== undefined

const countUnrelated = (words: ReadonlyArray<string>, { words: own }: Checkout): number =>
  words.filter((word) => isEnglish(word) && !isGeneric(word) && !isTechnology(word) && !own.has(word)).length

const looksMadeUp = (token: string, before: string, around: string, checkout: Checkout): boolean => {
  const words = (token.match(/[A-Z]?[a-z]{2,}/g) ?? []).map((word) => word.toLowerCase())
  const hasNumberOrSign = /[\d!#$%&@^]/.test(token)
  const isJoined = token.split(/[._+-]/).length >= 3
  // Most tokens are one plain word, and are settled here.
  if (!hasNumberOrSign && !isJoined)
    return /^[a-z]+$/.test(token) && !isEnglish(token) && IS_CALLED_PASSWORD.test(before)
  const unrelated = countUnrelated(words, checkout)
  if (hasNumberOrSign && unrelated >= 2 && /[A-Z]/.test(token)) return true
  if (!ABOUT_ACCESS.test(around)) return false
  // Plain words with hyphens are also how people name agents, branches and notes.
  if (!hasNumberOrSign) return unrelated >= 3 && (IS_CALLED_PASSWORD.test(before) || IS_MEANS.test(before))
  // One digit is more often a version, as in `Argon2id`.
  const enough = /\d[\dA-Z]|[!#$%&@^]/.test(token) ? 1 : 2
  return unrelated >= enough || (words.length >= 3 && token.endsWith('!'))
}

/** The made-up passwords in a text that no tracked file holds. */
export const findMadeUpPasswords = (text: string, checkout: Checkout): Array<Finding> => {
  const tokens = [...text.matchAll(TOKEN)].flatMap(({ 0: token, index }) => {
    if (NAMES_SOMETHING.test(token) || isTechnology(token.toLowerCase())) return []
    const before = text.slice(Math.max(0, index - NEAR), index)
    const after = text.slice(index + token.length, index + token.length + NEAR)
    return looksMadeUp(token, before, before + after, checkout) ? [[index, index + token.length] as const] : []
  })
  const phrases = [...text.matchAll(TOLD_WORDS)].flatMap(({ groups, indices }) => {
    const words = groups?.words?.toLowerCase().split(' ') ?? []
    const range = indices?.groups?.words
    return range && !isGeneric(words[0] ?? '') && countUnrelated(words, checkout) >= 3 ? [range] : []
  })
  return [...tokens, ...phrases]
    .filter(([start, end]) => !checkout.vouchesFor?.(text.slice(start, end)))
    .map(([start, end]) => ({ start, end, kind: 'secret', rule: 'made-up-password' }))
}
