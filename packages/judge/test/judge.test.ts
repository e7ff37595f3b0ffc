import { EMPTY_CHECKOUT } from '@repolore/core'
import { FACTS } from '@repolore/testing'
import { analyse } from '@repolore/text/internal'
import { Effect } from 'effect'
import { describe, expect, it } from 'vitest'
import { Judge } from '../src/index.ts'

/** Judges some bullets of one memory. */
const judge = (texts, { genre = 'summary', section = 'discussion', checkout = {} } = {}) => {
  const statements = texts.map((body) => ({ body, section, isParagraph: false }))
  const memory = { genre, onPurpose: genre !== 'summary', created: new Date(0), statements }
  const candidates = statements.map((statement) => {
    const text = statement.body
    return { text, analysis: analyse(text), prose: text, statement, memory }
  })
  return Effect.runSync(Judge.use((judgeAll) => judgeAll(candidates, { checkout: { ...EMPTY_CHECKOUT, ...checkout } })))
}

describe('in a summary', () => {
  it('finds each of several facts likely, and files them in the order given', () =>
    expect(judge(Object.values(FACTS)).map(({ category, probability }) => [category, probability > 0.5])).toEqual([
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
  ])('doubts %j, and says why', (text, reason) => {
    const [{ probability, reasons }] = judge([text])
    expect(probability).toBeLessThan(0.5)
    expect(reasons.join()).toContain(`${reason} -`)
  })
})

describe("in an agent's note", () => {
  const RULE = 'Always pass `flushBatch` a unique batch key, because a retry silently inserts the rows twice.'
  const hasCode = { findIdentifier: () => ['.'] }
  const judgeOne = (text, checkout = hasCode, rest = {}) =>
    judge([text], { genre: 'agent-note', section: 'other', checkout, ...rest })[0]

  it.each([RULE, '`parseAmount` silently reads a comma as a thousands mark, so you must always pass it the locale.'])(
    'offers %j',
    (text) => expect(judgeOne(text).probability).toBeGreaterThan(0.5),
  )

  it.each([
    'All 214 tests passed on 2026-03-02, and the branch was merged.',
    'The user prefers short answers without emojis.',
    'The frontend is React with TypeScript.',
    'Next: add a settings page.',
  ])('does not offer %j', (text) => expect(judgeOne(text).probability).toBeLessThan(0.5))

  it('weighs its words, which a summary does not', () => {
    const texts = ['Rows must be sorted.', 'Rows must be sorted currently.']
    const differs = (genre) => new Set(texts.map((text) => judgeOne(text, hasCode, { genre }).probability)).size > 1
    expect([differs('agent-note'), differs('summary')]).toEqual([true, false])
  })

  it.each([
    ['a context file says it', { ...hasCode, instructions: RULE }],
    ['its code is gone', {}],
  ])('thinks less of a rule if %s', (_, checkout) =>
    expect(judgeOne(RULE, checkout).probability).toBeLessThan(judgeOne(RULE).probability),
  )

  it('takes the category under which a person put a line, and says so', () =>
    expect(
      judgeOne('The bank closes its feed at midnight.', hasCode, { genre: 'note', section: 'gotcha' }),
    ).toMatchObject({
      category: 'gotcha',
      reasons: expect.arrayContaining([expect.stringContaining('filed under a category')]),
    }))
})
