import fc from 'fast-check'
import { expect, it } from 'vitest'
import { CLOSINGS, readAnswer } from '../src/internal.ts'

const answer = (text) => JSON.stringify({ facts: [{ text, category: 'bug', from: ['a'] }] })
const [DRAFT, FINAL] = [answer('Draft.'), answer('Close `}` and `</think>` in "quotes".')]
const read = (printed) => {
  const result = readAnswer(printed)
  return result._tag === 'Success' ? JSON.stringify(result.success) : result.failure
}

it.each([
  ['bare', FINAL],
  ['in a fence, between remarks with braces', `Of {these}:\n\`\`\`json\n${FINAL}\n\`\`\`\nI left out \`/a/{id}\`.`],
  ['after a draft in tags', `<think>Perhaps\n${DRAFT}\nNo.</think>${FINAL}`],
  ['after reasoning that has only its closing tag', `The shape is {"facts": [...]}, or {"facts</think>\n${FINAL}`],
  ['after a draft with no tags', `A draft:\n\`\`\`json\n${DRAFT}\n\`\`\`\nBetter: ${FINAL} That is all.`],
  ['after a draft that was given up', `{"facts":[{"text":"Hm\nLet me start again.\n${FINAL}`],
  ['before a mention of the empty form', `${FINAL}\nWith nothing to keep I would have said {"facts":[]} instead.`],
  ["before the prompt's example", `${FINAL}\n${CLOSINGS.print}`],
  ['inside another object', `{"answer": ${FINAL}}`],
  ['with a trailing comma', FINAL.replace(/\]\}$/, ',]}')],
])('finds the final answer %s', (_, printed) => expect(read(printed)).toBe(FINAL))

it.each(['{"facts":[]}', 'Nothing qualifies: {"facts":[]}.', 'Answer: {"facts":[]}\n\nAll of it is status.'])(
  'takes %j for an empty answer',
  (printed) => expect(read(printed)).toBe('{"facts":[]}'),
)

it.each([
  ["only the prompt's example", CLOSINGS.print, /no JSON/],
  ['only a quoted line of memory', `> ${DRAFT}`, /no JSON/],
  ['only a mention of the form', 'The form is {"facts":[]}. My answer is', /no JSON/],
  ['a draft in reasoning that never ends', `<think>Perhaps\n${DRAFT}\nBut`, /cut off/],
  ['a draft in reasoning, and no answer after it', `<think>\n${DRAFT}\n</think>\nSo:`, /no JSON/],
  ['a fact that is no object', '{"facts":["Keep it."]}', /wrong form at "facts.0"/],
])('refuses output with %s', (_, printed, reason) => expect(read(printed)).toMatch(reason))

it('never takes a draft for an answer that was cut off, wherever the cut is', () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: FINAL.length - 1 }), (length) => {
      expect(read(`${DRAFT}\nOn second thoughts:\n\`\`\`json\n${FINAL.slice(0, length)}`)).toMatch(/cut off|no JSON/)
    }),
  )
})

it('gives back any text of a fact as it was written', () => {
  fc.assert(
    fc.property(fc.string(), (text) => {
      expect(read(`<think>{</think>\n${answer(`A${text}`)}\n}`)).toBe(answer(`A${text}`))
    }),
  )
})
