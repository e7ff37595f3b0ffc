// Brings a sentence to a form in which two wordings of one claim are equal.

import type { Clause, Word } from '@repolore/core/internal'
import { oneOf, type TextRule } from '../rule.ts'
import { isNegation, REASONS } from '../shared-words.ts'
import { stem } from '../terms.ts'
import { withoutCode, wordsOf } from '../words.ts'
import { FILLERS, NUMBER_WORDS } from './vocabulary.ts'

/** Stands for any negation. No word is spelt so. */
export const NOT = '<not>'
/** Stands for "instead of", "rather than" and ", not". */
export const RATHER_THAN = '<rather than>'

/** The parts of a sentence that are no part of its claim. */
export const CLAUSE_RULES: Readonly<Record<'report' | 'reason' | 'border', TextRule>> = {
  report: {
    id: 'report',
    pattern: /^(?:we )?(?:decided|agreed|established|confirmed|discovered|noted|found) (?:that|to) /i,
    matches: ['Decided to keep cents.', 'We agreed that sums are exact.'],
    rejects: ['Decided against cents.', 'Found rows are skipped.'],
  },
  reason: {
    id: 'reason',
    // Without a comma, "due to" and "because of" may say which cases are meant.
    pattern: new RegExp(String.raw`, ${oneOf(...REASONS, 'so')}\b| because\b(?! of)`, 'i'),
    matches: ['Store cents, since sums drift.', 'Store cents because sums drift.'],
    rejects: ['Retry calls that fail due to timeouts.', 'Retry calls that fail because of timeouts.'],
  },
  border: {
    id: 'clause-border',
    pattern: /; | [—–] /g,
    matches: ['Store cents; floats drift.'],
    rejects: ['Store cents, not floats.'],
  },
}

/** Two tokens that stand for one. */
const PHRASES: ReadonlyMap<string, string> = new Map([
  ['instead of', RATHER_THAN],
  ['rather than', RATHER_THAN],
  [', not', RATHER_THAN],
  ['no longer', NOT],
])

/** The verbs that a contraction hides, where they are more than a filler. */
const CONTRACTED: ReadonlyMap<string, string> = new Map([
  ['cannot', 'can'],
  ["can't", 'can'],
  ["won't", 'will'],
])

const plain = (text: string, written = text): Word => ({ kind: 'word', text, written })

const spellingsOf = (word: Word, previous: Word | undefined): Array<Word> => {
  const { kind, text, written } = word
  if (kind === 'number') return [{ ...word, text: text.replaceAll(',', '') }]
  if (kind !== 'word') return text === ',' && kind === 'sign' ? [] : [word]
  if (isNegation(text)) {
    const verb = CONTRACTED.get(text) ?? /^(.+)n't$/.exec(text)?.[1]
    return verb && !FILLERS.has(verb) ? [plain(stem(verb)), plain(NOT)] : [plain(NOT)]
  }
  if (NUMBER_WORDS.includes(text)) return [{ kind: 'number', text: String(NUMBER_WORDS.indexOf(text)), written }]
  // In "plan A", "-V" and "Mb", the case of a letter tells one thing from another.
  if (previous && written.length <= 2 && written !== text) return [plain(written)]
  // "Not always" is less than "never".
  const isFiller = FILLERS.has(text) && !(text === 'always' && previous?.text === NOT)
  return isFiller ? [] : [plain(stem(text), written)]
}

const meaningOf = (text: string): Array<Word> => {
  const words = wordsOf(text)
  const meaning: Array<Word> = []
  for (let at = 0; at < words.length; at++) {
    const word = words[at] as Word
    const phrase = PHRASES.get(`${word.written} ${words[at + 1]?.written}`.toLowerCase())
    if (phrase) at++
    meaning.push(...(phrase ? [plain(phrase)] : spellingsOf(word, meaning.at(-1))))
  }
  return meaning
}

const clauseOf = (text: string): Clause => {
  const reason = CLAUSE_RULES.reason.pattern.exec(withoutCode(text))
  return {
    claim: meaningOf(text.slice(0, reason?.index)),
    reason: reason ? meaningOf(text.slice(reason.index + reason[0].length)) : [],
  }
}

/** The clauses of one sentence. */
export const clausesOf = (sentence: string): Array<Clause> => {
  const text = sentence.replace(CLAUSE_RULES.report.pattern, '')
  const starts = [0, ...Array.from(withoutCode(text).matchAll(CLAUSE_RULES.border.pattern), ({ index }) => index)]
  return starts.map((start, at) => clauseOf(text.slice(start, starts[at + 1])))
}
