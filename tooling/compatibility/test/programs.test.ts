// Programs as they would have been written against the first release, on the exports that are now adapters.
import { join } from 'node:path'
import { EMPTY_CHECKOUT, Host } from '@repolore/core'
import * as Filters from '@repolore/filter'
import { preloadTagger } from '@repolore/filter/preload'
import { makePlan, openProject, Sources } from '@repolore/pipeline'
import { answer, openArchive, parseQuestion, search, warmUp } from '@repolore/pipeline/recall'
import { fileSource, findPlaces, requirePlaces, saveNote } from '@repolore/retrieval'
import { openLibrary } from '@repolore/retrieval/search'
import { FACTS, isolatedEnv, makeRepository, SAMPLE_FILES, scratch, summary, writeNotes } from '@repolore/testing'
import { Effect } from 'effect'
import { expect, it } from 'vitest'

const run = (program) => {
  const home = scratch()
  const host = { env: isolatedEnv(home), home, platform: 'linux', ports: [] }
  return Effect.gen(program).pipe(Effect.scoped, Effect.provideService(Host, host), Effect.runPromise)
}
const memoryOf = (...bullets) => ({ ...summary(bullets), id: 'a', created: new Date() })

it('judges, merges and ranks by strength', () => {
  preloadTagger()
  const candidates = Filters.toCandidates(
    [Filters.parseMemory(memoryOf(FACTS.decision, 'Read the logs.'))],
    EMPTY_CHECKOUT,
  )
  const [fact, noise] = Filters.assessAll(candidates, EMPTY_CHECKOUT)
  expect([fact.strength > 3.5, noise.strength < 1.5]).toEqual([true, true])
  expect([fact, noise, { ...noise, strength: 3.5 }].map(Filters.isStrong)).toEqual([true, false, true])
  expect(Filters.judgeFilter.run(noise, {})).toMatchObject({ action: 'drop', reason: Filters.weakness(noise) })
  const own = { ...noise, strength: 9 }
  const clusters = Filters.merge([fact, own])
  expect(clusters[0].members[0]).toBe(own)
  expect(Filters.closeness(clusters[1], Filters.gistOf(fact))).toBeGreaterThan(1)
  expect(Filters.rank([own], own.date, own.date)).toBe(10)
})

it('plans from a source of its own that marks a saved fact with `journal`', () =>
  run(function* () {
    const root = makeRepository(join(scratch(), 'lanternfish'), SAMPLE_FILES)
    const memories = [
      {
        id: 'a',
        title: '',
        created: new Date(),
        body: 'Read the logs.',
        project: root,
        journal: { files: [], isFact: true },
      },
    ]
    const source = { label: 'mine', stamp: Effect.succeed(''), read: () => Effect.succeed({ memories }) }
    const plan = yield* Effect.provideService(makePlan(yield* openProject({ cwd: root })), Sources, source)
    expect(plan.changes[0].added).toMatchObject([{ text: 'Read the logs.' }])
  }))

it('finds places, reads shelves and asks an archive', () =>
  run(function* () {
    expect((yield* Effect.flip(requirePlaces({ paths: [] })))._tag).toBe('SourceUnreachable')
    const places = yield* findPlaces({ paths: [writeNotes(scratch(), [summary([FACTS.decision])])] })
    expect(places).toMatchObject({ shelves: [{}, { isJournal: true }], hasNotes: false, isFallback: false })
    expect((yield* fileSource(places.shelves[1]).read({ names: [] })).memories).toEqual([])

    const archive = yield* openArchive({ places, isScoped: false, isGuarded: false })
    const library = yield* openLibrary(places.shelves, { termsOf: (text) => text.split(/\W+/), admit: Effect.succeed })
    yield* warmUp(archive)
    expect([yield* library.refresh, yield* library.refresh]).toEqual([true, false])
    yield* saveNote({ title: 'Tariffs', body: 'A tariff is in pence.', files: [], links: [], isFact: true })
    yield* library.refresh
    expect(library.search(['tariff', 'pence'], 'AND')).toMatchObject([{ journal: { isFact: true } }])
    expect((yield* answer(archive, parseQuestion('tariff', {}, new Date()), 5)).extracts).toMatchObject([
      { source: 'journal' },
    ])
    expect(yield* search(archive, { query: 'pence', kind: 'summaries', limit: 5 })).toHaveLength(2)
  }))
