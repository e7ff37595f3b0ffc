// What a text says was given up or turned down. It names those things, and asserts nothing about them.

import { applies, oneOf, type TextRule } from './rule.ts'
import { PURPOSES, REASONS } from './shared-words.ts'
import { type Terms, termsOf } from './terms.ts'

const CLAUSE_END = String.raw`[,;]| ${oneOf(...REASONS, ...PURPOSES, 'as', 'after')}\b|\.(?: |$)|$`

/** A pattern whose first group is what follows a cue, up to the clause's end or to some words that end it sooner. */
const thingAfter = (cue: string, until: string): RegExp => new RegExp(`${cue} (.+?)(?= ${until} |${CLAUSE_END})`, 'gi')

const IN_FAVOUR = 'in favou?r of'
const DROPPING = oneOf(
  'revers(?:ed|ing)|revert(?:ed|ing)|abandon(?:ed|ing)|undid|rolled back',
  'dropped|removed|retired|deleted|scrapped|stopped|gave up on|no longer|moved off',
)

/** Ways to say that something was used before. */
export const GIVING_UP: ReadonlyArray<TextRule> = [
  {
    id: 'moved-from',
    pattern: thingAfter(
      String.raw`\b(?:switch(?:ed|ing)|mov(?:ed|ing)|migrated|changed|went)\b[^,;]{0,60}? from`,
      'to',
    ),
    matches: ['Switched the queue from Redis to SQS.', 'We moved away from cron.'],
    rejects: ['Read the rows from Redis.'],
  },
  {
    id: 'replaced',
    pattern: thingAfter(String.raw`\b(?:replaced|replacing|swapped|superseded)`, '(?:with|by)'),
    matches: ['Replaced Moment with date-fns.'],
    rejects: ['Replace the token on each deploy.'],
  },
  {
    id: 'dropped',
    pattern: thingAfter(String.raw`\b${DROPPING}`, IN_FAVOUR),
    matches: ['Dropped Lodash in favour of plain loops.', 'We no longer pin Node.'],
    rejects: ['Drop the table first.'],
  },
]

/** Ways to say that something was not chosen. */
export const TURNING_DOWN: ReadonlyArray<TextRule> = [
  {
    id: 'rather-than',
    pattern: thingAfter(String.raw`(?:\brather than|\binstead of|, not)`, IN_FAVOUR),
    matches: ['Store cents instead of floats.', 'Store cents, not floats.'],
    rejects: ['Floats are not exact.'],
  },
  {
    id: 'refused',
    pattern: thingAfter(
      String.raw`\b(?:decided against|rejected|ruled out|never|(?:do not|don't|not to) use)`,
      IN_FAVOUR,
    ),
    matches: ['Decided against GraphQL.', "Don't use floats."],
    rejects: ['The gateway rejects large bodies.'],
  },
  {
    id: 'former-name',
    pattern: thingAfter(String.raw`\b(?:renamed|formerly|the old)`, IN_FAVOUR),
    matches: ['`Ledger`, formerly `Book`, holds the rows.'],
    rejects: ['The oldest row goes first.'],
  },
  {
    id: 'chose-over',
    pattern: thingAfter(String.raw`\b(?:chose|selected|picked|opted for|settled on) [^,;]{1,80}? over`, IN_FAVOUR),
    matches: ['Chose SQS over Redis.'],
    rejects: ['Rows are sent over TLS.'],
  },
]

const REJECTING = [...GIVING_UP, ...TURNING_DOWN]

/** Where a claim ends and its reason, an aside or another sentence starts. */
export const CLAIM_END: TextRule = {
  id: 'claim-end',
  pattern: new RegExp(
    // In "Decided to keep cents", "to keep" is the claim itself.
    String.raw`,? ${oneOf(...REASONS, 'which')}\b|(?<!^\w+),? ${oneOf(...PURPOSES)}\b|, (?:as|so|with|after) |[;.] `,
    'i',
  ),
  matches: ['Store cents, because sums drift.', 'Store cents to avoid drift.', 'Store cents. Sums drift.'],
  rejects: ['Decided to keep cents.', 'It has failed since Monday.'],
}

/** Whether a text tells that something was otherwise before. */
export const CHANGE: TextRule = {
  id: 'change',
  pattern: new RegExp(
    String.raw`\b${oneOf(
      'now|no longer|any ?more|after all|correction|was wrong',
      '(?:switch|mov|migrat|chang|relocat|replac|revert|revers|supersed|dropp)ed',
      '(?:rais|lower|increas|reduc|halv|doubl|bump|upgrad|downgrad)ed',
      String.raw`stop(?:ped)? \w+ing`,
    )}\b`,
    'i',
  ),
  matches: ['The cap is 500 now.', 'We switched to SQS.', 'Stop adding snapshots.'],
  rejects: ['The cap is 500.', 'Switch the flag off in tests.'],
}

const matchesOf = (rules: ReadonlyArray<TextRule>, text: string): Array<RegExpExecArray> =>
  rules.flatMap((rule) => (applies(rule, text) ? [...text.matchAll(rule.pattern)] : []))

/** What a text says was used before and given up. */
export const givenUp = (text: string): Array<string> => matchesOf(GIVING_UP, text).map(([, thing = '']) => thing)

/** A text with spaces in the place of what it gave up or turned down. */
export const withoutRejected = (text: string): string =>
  matchesOf(REJECTING, text).reduce((rest, { 0: match, 1: thing = '', index }) => {
    const end = index + match.length
    return rest.slice(0, end - thing.length) + ' '.repeat(thing.length) + rest.slice(end)
  }, text)

/** The terms of what a text without a label asserts first, without its reason or what it turns down. */
export const claimTermsOf = (body: string): Terms => {
  const affirmed = withoutRejected(body)
  return termsOf(affirmed.slice(0, CLAIM_END.pattern.exec(affirmed)?.index))
}
