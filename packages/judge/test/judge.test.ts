import { EMPTY_CHECKOUT } from '@repolore/core'
import { FACTS } from '@repolore/testing'
import { Effect } from 'effect'
import { expect, it } from 'vitest'
import { Judge } from '../src/index.ts'

const candidateOf = (body) => {
  const statement = { body, section: 'discussion', isParagraph: false }
  return { text: body, prose: body, statement, memory: { genre: 'summary', onPurpose: false, statements: [statement] } }
}
const judge = (...texts) =>
  Effect.runPromise(Judge.use((judgeAll) => judgeAll(texts.map(candidateOf), { checkout: EMPTY_CHECKOUT })))

it('finds each of several facts likely, and files them in the order given', async () =>
  expect(
    (await judge(...Object.values(FACTS))).map(({ category, probability }) => [category, probability > 0.5]),
  ).toEqual([
    ['decision', true],
    ['bug', true],
    ['convention', true],
    [expect.any(String), true],
  ]))

it.each([
  ['Reviewed the logs, which fail to load.', 'reports activity'],
  ['Proposed streaming, because the heap is small.', 'reports an intention'],
  ['Decided to deploy tomorrow, because the queue is long.', "is tied to the day's schedule"],
  ['Decided to review the importer with the team.', 'arranges work'],
  ['Fixed the pull request description.', 'is about paperwork'],
  ['Fixed a typo in the header.', 'is about a trivial change'],
  ['Found that the cache is probably stale.', 'is not settled'],
])('doubts %j, and says why', async (text, reason) => {
  const [{ probability, reasons }] = await judge(text)
  expect(probability).toBeLessThan(0.5)
  expect(reasons.join()).toContain(`${reason} -`)
})
