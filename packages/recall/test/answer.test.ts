import { EMPTY_CHECKOUT } from '@repolore/core'
import { Effect } from 'effect'
import { expect, it } from 'vitest'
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
