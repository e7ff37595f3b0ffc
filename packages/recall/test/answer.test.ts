import { EMPTY_CHECKOUT } from '@repolore/core'
import { Judge } from '@repolore/judge'
import { Effect } from 'effect'
import { describe, expect, it } from 'vitest'
import { answer, openIndex, parseQuestion, search } from '../src/internal.ts'

const note = (id, body) => ({
  id,
  title: id,
  created: new Date(0),
  body,
  origin: { kind: 'wiki', path: `/wiki/${id}.md` },
  stretches: [[1, 5]],
})
const sourceOf = (label, memories) => ({
  label,
  read: () => Effect.sync(() => ({ memories })),
  stamp: Effect.sync(() => JSON.stringify(memories)),
})

/** Runs a generator with a recall over whichever sources the list holds at each question. */
const withRecall = (sources, use) =>
  Effect.gen(function* () {
    const termsOf = (text) => text.toLowerCase().match(/[a-z]+/g) ?? []
    const index = yield* openIndex(
      Effect.sync(() => sources),
      { termsOf, select: Effect.succeed, follow: false },
    )
    const recall = {
      index,
      refresh: index.refresh,
      server: Effect.succeed(undefined),
      screenFor: () => Effect.succeed(Effect.succeed),
      checkout: EMPTY_CHECKOUT,
      isScoped: false,
    }
    yield* use(recall)
  }).pipe(Effect.scoped, Effect.runPromise)

it('answers with the statements that match, each with its line', () =>
  withRecall(
    [sourceOf('wiki', [note('money', '## Sums\n\n- Lunch is at noon.\n- A rebat is never negative.')])],
    function* (recall) {
      expect((yield* answer(recall, parseQuestion('rebat', {}, new Date()), 5)).extracts).toMatchObject([
        {
          lines: ['**Sums:** A rebat is never negative.'],
          sources: [{ kind: 'wiki', path: '/wiki/money.md', line: 8, endLine: 8 }],
        },
      ])
    },
  ))

it('follows sources as they change, appear and go', () => {
  const memories = [note('a', 'A tariff.')]
  const sources = [sourceOf('one', memories)]
  return withRecall(sources, function* (recall) {
    const found = Effect.map(search(recall, { query: 'tariff', kind: 'summaries', limit: 5 }), (hits) =>
      hits.map(({ memory }) => memory.id).sort(),
    )
    expect(yield* found).toEqual(['a'])
    memories[0] = note('b', 'A tariff.')
    sources.push(sourceOf('two', [note('c', 'A tariff.')]))
    expect(yield* found).toEqual(['b', 'c'])
    sources.shift()
    expect(yield* found).toEqual(['c'])
  })
})

describe('ranking', () => {
  const undecided = (statements) =>
    Effect.succeed(statements.map(() => ({ probability: 0, category: 'decision', reasons: [] })))

  /** The first line of the answer, from one note for each of some lines. */
  const firstLine = async (question, lines, judge = undecided) => {
    let first = ''
    const notes = lines.map((line, at) => note(`n${at}`, `- ${line}`))
    await withRecall([sourceOf('wiki', notes)], function* (recall) {
      const answering = answer(recall, parseQuestion(question, {}, new Date()), 5)
      first = (yield* Effect.provideService(answering, Judge, judge)).extracts[0].lines[0]
    })
    return first
  }

  it('puts a rare word before a common one', async () => {
    const common = ['red', 'blue', 'green', 'black'].map((colour) => `The walrus is ${colour}.`)
    expect(await firstLine('walrus narwhal', [...common, 'The narwhal is grey.'])).toBe('The narwhal is grey.')
  })

  it('counts a near spelling', async () => {
    const lines = ['The tariff needs a signature.', 'The tariff needs a checksum.', 'The tariff needs a stamp.']
    expect(await firstLine('tariff checksumm', lines)).toBe(lines[1])
  })

  it.each(['red', 'tan'])('prefers what the provided judge takes to be durable: %s', async (colour) => {
    const judge = (statements) =>
      Effect.succeed(
        statements.map(({ text }) => ({ probability: Number(text.includes(colour)), category: 'bug', reasons: [] })),
      )
    expect(await firstLine('tariff', ['The tariff is red.', 'The tariff is tan.'], judge)).toContain(colour)
  })
})
