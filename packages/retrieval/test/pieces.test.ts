import { daysAgo, FACTS, summary } from '@repolore/testing'
import { describe, expect, it } from 'vitest'
import { read, serve } from './read.ts'

const recent = summary([FACTS.decision])
const old = summary([FACTS.bug], { created: daysAgo(40) })
const crowd = (count, created = (at) => daysAgo(1 + at / 300)) =>
  Array.from({ length: count }, (_, at) => summary(['Read mail.'], { title: `Errand ${at}`, created: created(at) }))

it.each([
  {},
  { tools: 39 },
  { links: 'iterable' },
  { links: 'rest' },
  { listingFilter: 'empty' },
  { listingFilter: 'ignored' },
  { searchFilter: 'empty' },
  { words: 'any' },
  { words: 'phrase' },
  { total: 'all' },
  { extraArguments: 'refused' },
  { badArguments: 'hang' },
])('reads the text in the window, and no profile or removed link, with %j', async (switches) => {
  const { url } = await serve([{ ...recent, unlinked: 'Withdrawn text.' }, old], switches)
  const { memories, messages } = await read({ url, days: 14 })
  expect(memories).toMatchObject([{ title: recent.title, body: recent.body, created: new Date(recent.created) }])
  expect(messages).toBe('')
})

it('adds the description after the summary', async () =>
  expect((await read(await serve([{ ...recent, description: 'Short.' }]))).memories[0].body).toBe(
    `${recent.body}\n\n---\n\nShort.`,
  ))

it.each([
  { parentHierarchicalType: 'TEMPORAL_DAY_HIERARCHICAL_SUMMARY' },
  { parentHierarchicalTypeDescriptor: 'standup' },
  { mechanism: 'DELETED' },
])('skips a summary with %j', async (record) =>
  expect((await read(await serve([{ ...recent, record }]))).memories).toEqual([]),
)

it.each([14, undefined])('splits a window of %s days until all 2,500 summaries are listed', async (days) => {
  const pieces = await serve(crowd(2500))
  const { memories, messages } = await read({ url: pieces.url, days })
  expect([memories.length, messages]).toEqual([2500, ''])
  expect(Math.max(...pieces.calls.map(({ args }) => args.identifiers?.length ?? 0))).toBe(100)
})

it.each([
  ['the filter is ignored', crowd(1100), { listingFilter: 'ignored' }],
  ['the filter finds nothing', crowd(1100), { listingFilter: 'empty' }],
  ['over 1,000 share a moment', crowd(1100, () => recent.created), {}],
])('says that the listing is incomplete when %s, and still finds by search', async (_, many, switches) => {
  const wanted = { ...recent, created: daysAgo(12) }
  const { memories, messages } = await read({ url: (await serve([...many, wanted], switches)).url, days: 14 })
  expect(messages).toMatch(/could not list the whole window/)
  expect(memories.map(({ title }) => title)).toContain(wanted.title)
})

it('asks for no record twice, though the listing and the searches share a profile', async () => {
  const pieces = await serve([...crowd(1100), { ...recent, created: daysAgo(12) }], { listingFilter: 'ignored' })
  await read({ url: pieces.url, days: 14 })
  const ids = pieces.calls.flatMap(({ args }) => args.identifiers ?? [])
  expect(ids.length).toBeGreaterThan(2000)
  expect(new Set(ids).size).toBe(ids.length)
})

it('asks again for links that the REST route truncated', async () =>
  expect((await read(await serve(crowd(30), { links: 'rest', restLimit: 8 }))).memories).toHaveLength(30))

it('dates the end of a memory that stopped long ago', async () =>
  expect(await read({ url: (await serve(crowd(1, () => old.created))).url, days: 14 })).toMatchObject({
    memories: [],
    newest: new Date(old.created),
  }))

it.each([
  [{ links: 'none' }, /does not link them to their text/],
  [{ tools: 2 }, /too old: it has 2 tools/],
  [{ faults: { annotations_batch_snapshot: 'error' } }, /Failed to extract context/],
  [{ faults: { annotations_batch_snapshot: 'empty' } }, /could not find/],
  [{ faults: { workstream_summaries_batch_snapshot: 'empty' } }, /returned none/],
  [{ faults: { material_identifiers: 'wrong-shape' } }, /shape/],
])('never reports %j as no memories', async (switches, message) =>
  expect((await read(await serve([recent], switches))).error).toMatchObject({
    _tag: 'CallFailed',
    message: expect.stringMatching(message),
  }),
)

describe('a server that holds something back', () => {
  const numbered = crowd(130).map((memory, at) => ({ ...memory, id: `s${at}` }))

  it.each([50, 64])('is read whole when it caps its pages at %i', async (pageCap) => {
    const { memories, messages } = await read(await serve(numbered, { pageCap }))
    expect([memories.length, messages]).toEqual([130, ''])
  })

  it.each(['missing', 'malformed', 'failing'])('loses only a %s record, and says so', async (fault) => {
    const { memories, messages } = await read(await serve(numbered, { badRecords: { s7: fault } }))
    expect(memories).toHaveLength(129)
    expect(messages).toMatch(/could not give 1 of the 130 summaries/)
  })

  it.each(['hang', 'error'])('is read from its listing when a search ends in %s', async (fault) => {
    const { memories, messages } = await read(
      await serve([recent], { faults: { workstream_summaries_vector_search: fault } }),
    )
    expect(memories).toHaveLength(1)
    expect(messages).toMatch(/A search of PiecesOS was left out/)
  })
})
