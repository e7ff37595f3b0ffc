import { splitWords } from '@repolore/core/internal'
import type { Period, Question } from '@repolore/retrieval/internal'
import { termsOf } from '@repolore/text/internal'
import { findPeriod } from './period.ts'

/** The words with which one asks, which say nothing about the subject. */
const ASKING = termsOf(
  'tell show remind remember recall summarize summary know happen work doing thing stuff please recent recently lately earlier memory explain give list find',
)
const ABOUT_ONESELF = /\b(?:i|we|you|recent\w*|lately|happened)\b/i
const LONGEST_QUESTION = 2000

/** A question's filters. With no periods, a time phrase in its text sets one. */
export interface QuestionFilters {
  readonly topics?: ReadonlyArray<string> | undefined
  readonly apps?: ReadonlyArray<string> | undefined
  readonly people?: ReadonlyArray<string> | undefined
  readonly periods?: ReadonlyArray<Period> | undefined
}

/** Reads a question: which time it asks about, and which of its words are its subject. */
export const parseQuestion = (
  text: string,
  { topics = [], apps = [], people = [], periods = [] }: QuestionFilters,
  now: Date,
): Question => {
  const { period, rest } = findPeriod(text.slice(0, LONGEST_QUESTION), now)
  const all = splitWords(rest).filter((word) => termsOf(word).size > 0)
  const subject = all.filter((word) => [...termsOf(word).keys()].some((term) => !ASKING.has(term)))
  // "What did I work on?" has no subject. "memory" alone is one.
  const words = subject.length > 0 || period || periods.length > 0 || ABOUT_ONESELF.test(rest) ? subject : all
  return {
    text,
    words: [...new Set(words)],
    topics,
    apps,
    people,
    periods: periods.length > 0 || !period ? periods : [period],
  }
}

const LOOSENING = [
  ['topics', 'topic'],
  ['apps', 'app'],
  ['people', 'person'],
  ['periods', 'time'],
] as const

/** The question, and then the question without one more filter at a time, each with the filters that it lacks. */
export const loosen = (question: Question): Array<{ question: Question; loosened: Array<string> }> =>
  LOOSENING.reduce(
    (steps, [key, name]) => {
      const last = steps.at(-1)
      // With no subject, time is all that was asked about.
      if (!last || question[key].length === 0 || (key === 'periods' && question.words.length === 0)) return steps
      return steps.concat({ question: { ...last.question, [key]: [] }, loosened: [...last.loosened, name] })
    },
    [{ question, loosened: [] as Array<string> }],
  )
