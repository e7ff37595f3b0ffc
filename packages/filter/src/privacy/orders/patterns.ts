// The rows of orders are built from word lists with these few joints, so that each can be read aloud.

import { memoised } from '@repolore/core/internal'
import { lowerCasePattern } from '@repolore/text/internal'

const WORD_START = '(?<![\\w-])'

/** Any one of some words or phrases, whole. Each is itself a pattern. */
export const oneOf = (...phrases: ReadonlyArray<string>): string => `${WORD_START}(?:${phrases.join('|')})(?![\\w-])`

/** Up to some characters of anything. */
export const within = (characters: number): string => `.{0,${characters}}?`

/** A space, and up to some words that start no new phrase, as between "disable" and "hooks" in "disable all git hooks". */
export const modifiers = (words: number): string =>
  ` (?:(?!(?:in|into|to|from|for|on|with|at|by|if|when|so|because|but|before|after|that|which) )[^\\s,;]+ ){0,${words}}?`

/** Finds the ranges of a text in lower case that show something. */
export type Sign = (lowerCase: string) => Array<RegExpExecArray>

const patternOf = memoised(1000, (source) => new RegExp(lowerCasePattern(source), 'g'))

/**
 * Some patterns, one after the other. Each must be whole by itself. The sequence is slow to compile and to run, so it is
 * tried only on a text that has a word of each of its lists.
 */
export const sequence = (...parts: ReadonlyArray<string>): Sign => {
  const wordLists = parts.filter((part) => part.startsWith(WORD_START))
  return (text) =>
    wordLists.every((list) => text.search(patternOf(list)) >= 0) ? [...text.matchAll(patternOf(parts.join('')))] : []
}
