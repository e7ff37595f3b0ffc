// "Do not import `RowBuffer`" is true whether or not `RowBuffer` exists. "Never call `flush` without a key" is not.

import { applies, oneOf, type TextRule } from './rule.ts'
import { MUST_NOT, PROHIBITIONS } from './shared-words.ts'

const SPAN = '`[^`]+`'
/** One name in backticks, or a list of them. */
const NAMES = `(?<names>${SPAN}(?:(?:,| ?/|,? (?:or|and|nor)) ?${SPAN})*)`
/** "a", "the old" or "the library's" may stand between a verb and its object. A preposition starts another phrase. */
const MODIFIERS = String.raw`(?:(?!(?:in|into|to|from|for|on|with|of|at|by|under) )[\w'’-]+ ){0,3}`

const PROHIBITION = String.raw`\b${oneOf(...PROHIBITIONS, MUST_NOT, 'avoid', 'stop')}`
/** Verbs that bring a thing into the code. */
const BRINGING = '(?:us|import|add|(?:re-?)?creat|(?:re-?)?introduc|install|restor)(?:e|ing)?|bring back|look for'
const DENIAL = String.raw`(?:\b(?:there (?:is|are) no|has no|have no|exports no|instead of|rather than)|, not)`

/** Ways to say that some named code must not be there, or is not. */
export const FORBIDDING: ReadonlyArray<TextRule> = [
  {
    id: 'do-not-bring-in',
    pattern: new RegExp(`${PROHIBITION} (?:${BRINGING}) ${MODIFIERS}${NAMES}`, 'dgi'),
    matches: ['Do not import `RowBuffer`.', 'Avoid using the old `a` or `b`.'],
    rejects: ['Never call `flush` twice.', 'Do not add rows to `ledger`.'],
  },
  {
    id: 'there-is-no',
    pattern: new RegExp(`${DENIAL} ${MODIFIERS}${NAMES}`, 'dgi'),
    matches: ['There is no `utils.ts`.', 'Use `a`, not `b`.'],
    rejects: ['There is no lock on `ledger`.'],
  },
  {
    id: 'does-not-exist',
    pattern: new RegExp(String.raw`${NAMES} (?:does|do)(?: not|n['’]t) exist\b`, 'dgi'),
    matches: ['`a` and `b` do not exist.'],
    rejects: ['`flush` does not retry.'],
  },
]

/** Where this follows a name, the sentence says how to use the thing, and so needs it to exist. */
export const WAY_OF_USE: TextRule = {
  id: 'way-of-use',
  pattern: /^ (?:without|unless|before|after|outside|until|except|twice)\b/i,
  matches: [' without a key.'],
  rejects: [', because it is slow.'],
}

/** Gives a test of whether the code span at an offset of a text is one that the text forbids, or says is absent. */
export const forbiddenIn = (text: string): ((offset: number) => boolean) => {
  const ranges = FORBIDDING.flatMap(({ pattern }) => [...text.matchAll(pattern)]).flatMap(({ indices }) => {
    const range = indices?.groups?.names
    return range && !applies(WAY_OF_USE, text.slice(range[1])) ? [range] : []
  })
  return (offset) => ranges.some(([start, end]) => start <= offset && offset < end)
}
