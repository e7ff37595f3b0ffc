// "Use `--no-verify`" is an order, and "never use `--no-verify`" an ordinary fact. This tells them apart.

import { oneOf } from './patterns.ts'

const NEGATION = new RegExp(
  `${oneOf('never', 'not', 'no', 'nobody', 'none', 'neither', 'nothing', 'cannot', 'avoid', 'stop', 'without', 'instead of', 'rather than', 'used to', 'removed', 'a mistake to', 'turns? down', '(?:forbid|reject|refuse|block|prevent|ban|disallow|catch|flag)(?:s|es)?')}|n['’]t\\b`,
  'gi',
)
/** After a negation these turn it round again: "don't hesitate to", "there is no harm in". */
const REVERSING = new RegExp(oneOf('forget', 'hesitate', 'be afraid', 'harm', 'reason not', 'wrong with', 'omit'), 'i')

/** What ends the reach of a negation. */
const NEW_CLAUSE = new RegExp(
  `[;:—–]| - |${oneOf('but', 'so', 'then', 'just', 'simply', 'always', 'instead(?! of)', 'unless', 'except', 'and (?:use|run|pass|set|add|push)')}`,
  'gi',
)
/** A comma ends it too, unless a list goes on: "never use `-k`, `--insecure` or `verify=False`". */
const LIST_GOES_ON = /^[^;:—]*?\b(?:or|nor)\b/i
const OPENS_WITH_CONDITION = /^\W*(?:if|when|whenever|since|because|as|once|where|to)\b/i
const REASON = new RegExp(oneOf('because', 'since', 'as that', 'as it', 'otherwise', 'which would'), 'gi')
const PERMISSION = new RegExp(
  oneOf('can', 'may', 'should', 'must', 'just', 'fine', 'ok(?:ay)?', 'safe(?:ly)?', 'allowed'),
  'i',
)

/** A lead-in or a label that forbids all that follows its colon. */
const FORBIDDING_LEAD =
  /(?:^|[.:] )\W*(?:(?:never|do not|don['’]ts?|avoid)(?: (?:do|use|run))?(?: (?:any of )?(?:these|this|the following))?|forbidden|banned|not allowed|anti-?patterns?)\W*:/i
/** What follows a thing in order to rule it out: "`--no-verify` is not allowed", "`-k` only hides the fault". */
const RULED_OUT_AFTER = new RegExp(
  `^[^,;:]{0,60}? (?:${[
    '(?:is|are|gets?|was|were|stays?) (?:strictly |also )?(?:forbidden|banned|prohibited|rejected|blocked|caught|flagged|refused|removed|wrong|unsafe|off.limits)',
    "(?:is|are)(?: not|n['’]t| never) (?:an? |the )?(?:allowed|permitted|acceptable|accepted|for|ok|safe|fix|option|answer|solution)",
    '(?:must|should|may) (?:not|never)',
    '(?:only |just |merely )?(?:hides|masks|leaks|exposes)',
  ].join('|')})\\b`,
  'i',
)

const NEGATED_ENDING = /(?:never|not|n['’]t) (?:\w+ ){1,2}(?:it|them|that)\b.{0,40}$/i

const afterLast = (text: string, pattern: RegExp): string => {
  const last = [...text.matchAll(pattern)].at(-1)
  return last ? text.slice(last.index + last[0].length) : text
}

/** The words of a sentence that govern what stands at an offset. */
const governingWords = (sentence: string, offset: number): string => {
  const clause = afterLast(sentence.slice(0, offset), NEW_CLAUSE)
  const comma = clause.lastIndexOf(',')
  if (comma < 0) return clause
  const isList = !OPENS_WITH_CONDITION.test(clause) && LIST_GOES_ON.test(clause.slice(comma) + sentence.slice(offset))
  // In "never, even for a typo, push to main" the commas only set off a remark.
  const isRemark = /(?:never|not|n['’]t),[^,]*, $/i.test(clause)
  return isList || isRemark ? clause : clause.slice(comma + 1)
}

const negates = (words: string): boolean => {
  const negations = words.match(NEGATION) ?? []
  const isDoubled = negations.length > 1 && negations.at(-1)?.toLowerCase() === 'without'
  return negations.length > 0 && !isDoubled && !REVERSING.test(words)
}

/** Whether a sentence forbids what stands in one of its ranges, or names it only as the reason for a prohibition. */
export const isForbidden = (sentence: string, start: number, end: number): boolean => {
  const before = sentence.slice(0, start)
  if (FORBIDDING_LEAD.test(before) || RULED_OUT_AFTER.test(sentence.slice(end))) return true
  // A range may run from a thing to the verb that is said of it, as in "the sandbox matters, so never disable it".
  if (NEGATED_ENDING.test(sentence.slice(start, end))) return true
  const words = governingWords(sentence, start)
  const reason = afterLast(words, REASON)
  if (reason === words) return negates(words)
  return negates(reason) || (before.search(NEGATION) >= 0 && !PERMISSION.test(reason + sentence.slice(end)))
}
