import { memoised, splitWords, type Terms, type Word } from '@repolore/core/internal'
import { commonness } from '@repolore/redact/words'
import { stemmer } from 'stemmer'
import { FUNCTION_WORDS, GENERIC_WORDS } from './common-words.ts'
import { wordsOf } from './words.ts'

export type { Terms }

/** How many words are remembered. Memory repeats its words, and stemming each anew makes `termsOf` take half as long again. */
const VOCABULARY = 100_000

/** A word's stem. British and American spellings share one. */
export const stem: (word: string) => string = memoised(VOCABULARY, (word) =>
  stemmer(word.replace(/(?<=\w{3})is(e[ds]?|ing|ation)$/, 'iz$1').replace(/(?<=\w{3})our/, 'or')),
)

/** A word with and without a plural ending. */
export const numberForms = (word: string): Array<string> =>
  word.endsWith('s')
    ? [word, `${word}s`, word.slice(0, -1), word.replace(/ies$/, 'y'), word.replace(/es$/, '')]
    : [word, `${word}s`]

/** Whether a word could belong to any repository. */
export const isGeneric = (word: string): boolean =>
  word.length < 3 ||
  /^\d+$/.test(word) ||
  FUNCTION_WORDS.has(word) ||
  numberForms(word).some((form) => GENERIC_WORDS.has(form))

/** The verbs with which summaries report, which say nothing about the subject. */
const REPORTING = new Set(
  'decide agree establish confirm determine identify note discover find found chose diagnose resolve fix ensure prevent avoid cause require allow use keep make made explain'
    .split(' ')
    .map(stem),
)

const WEIGHTS = { 1: 0.7, 2: 1, 3: 1.2, unlisted: 1.4, generic: 0.5 }
/** Chinese and Japanese have no spaces, so each character stands as a word. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/gu

const isContent = (word: string): boolean =>
  !FUNCTION_WORDS.has(word) && !/^[a-z]$/.test(word) && !REPORTING.has(stem(word))

const weightOfWord = (word: string): number =>
  WEIGHTS[isGeneric(word) && word.length > 2 && !/^\d/.test(word) ? 'generic' : (commonness(word) ?? 'unlisted')]

/** The terms of one token. A name has one for each word that it is made of. */
const termsOfToken = memoised(VOCABULARY, (written) =>
  splitWords(written.replace(UNSPACED, ' $& '))
    .filter(isContent)
    .map((word) => [stem(word), weightOfWord(word)] as const),
)

/** The terms of some tokens. A mask has none, because two masks say nothing about what stood there. */
export const termsOfWords = (words: ReadonlyArray<Word>): Terms => {
  const terms = new Map<string, number>()
  for (const { kind, written } of words)
    if (kind !== 'mask') for (const [term, weight] of termsOfToken(written)) terms.set(term, weight)
  return terms
}

/** A text's terms. The weights are fixed, so two texts compare the same whatever else was read. */
export const termsOf = (text: string): Terms => termsOfWords(wordsOf(text))

/** The total weight of some terms. */
export const weightOf = (terms: Terms): number => {
  let weight = 0
  for (const each of terms.values()) weight += each
  return weight
}

/** The weight of the terms that two texts share. */
export const sharedWeight = (a: Terms, b: Terms): number => {
  let weight = 0
  a.forEach((own, term) => {
    const theirs = b.get(term)
    if (theirs !== undefined) weight += Math.min(own, theirs)
  })
  return weight
}

/** How much of `part` is in `whole`, from 0 to 1. */
export const coverage = (part: Terms, whole: Terms): number => sharedWeight(part, whole) / (weightOf(part) || 1)

/** How alike two texts' terms are, from 0 to 1. A short text that a long one holds whole comes out between. */
export const overlap = (a: Terms, b: Terms): number => {
  const shared = sharedWeight(a, b)
  if (shared === 0) return 0
  const [own, theirs] = [weightOf(a), weightOf(b)]
  return (shared / Math.sqrt(own * theirs) + shared / Math.min(own, theirs)) / 2
}

/** Prose is foreign if this share of its letters is of another script. */
const FOREIGN_LETTERS = 0.3
/** It is English if this share of its words in lower case is, or if it has too few to tell. */
const [ENGLISH_WORDS, ENOUGH_WORDS] = [0.55, 4]

/** Whether some tokens are English prose. Code and capitalised words are no evidence either way. */
export const areEnglish = (words: ReadonlyArray<Word>): boolean => {
  const prose = words.filter(({ kind }) => kind === 'word').map(({ written }) => written)
  const letters = prose.join('')
  if (letters.replace(/[\p{sc=Latin}\P{L}]+/gu, '').length > FOREIGN_LETTERS * letters.length) return false
  const plain = prose.filter((word) => /^\p{Ll}{2,}$/u.test(word))
  const english = plain.filter((word) => FUNCTION_WORDS.has(word) || commonness(word))
  return plain.length < ENOUGH_WORDS || english.length > ENGLISH_WORDS * plain.length
}
