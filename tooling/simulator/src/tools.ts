import { type Material, recordOf, type Store, type Stored, wordsOf } from './store.ts'
import type { Switches } from './switches.ts'

/** The arguments of all tools, after their schema has been checked. */
export interface Arguments {
  readonly query?: string
  readonly question?: string
  readonly limit?: number
  readonly threshold?: number
  readonly created?: { from?: string; to?: string }
  readonly identifiers?: ReadonlyArray<string>
  readonly material_type?: string
  readonly annotation_type?: string
  readonly hints?: ReadonlyArray<{ value: string }>
  readonly persons?: ReadonlyArray<{ value: string }>
  readonly sources?: ReadonlyArray<{ value: string }>
  readonly cursor?: string
  readonly summary?: string
  readonly summary_description?: string
}

/** A tool that fails while running. */
export class ToolFailure extends Error {}

const NOT_YET_INDEXED_MS = 5 * 60_000
const MEMORY_PAGE = 2
const SOURCE_APP = 'Visual Studio Code'

/** What each tool answers. A string is sent as prose, and anything else as JSON. */
export const createTools = (store: Store, switches: Switches): ((name: string, args: Arguments) => unknown) => {
  const filtered = (mode: Switches['listingFilter'], created: Arguments['created']): Array<Stored> =>
    created && mode === 'empty' ? [] : store.within(mode === 'ignored' ? {} : created)

  const matches = (words: ReadonlyArray<string>, query = ''): boolean => {
    const wanted = wordsOf(query)
    if (switches.words === 'phrase') return ` ${words.join(' ')} `.includes(` ${wanted.join(' ')} `)
    return wanted.length > 0 && wanted[switches.words === 'all' ? 'every' : 'some']((word) => words.includes(word))
  }
  const likeness = ({ words }: Stored, query = ''): number => {
    const wanted = wordsOf(query).filter((word) => word.length > 3)
    return wanted.filter((word) => words.includes(word)).length / (wanted.length || 1)
  }
  const closest = (query: string | undefined, created?: Arguments['created']): Array<Stored> =>
    store
      .within(created)
      .filter((each) => likeness(each, query) > 0)
      .sort((a, b) => likeness(b, query) - likeness(a, query))

  const page = (key: string, found: ReadonlyArray<object>, { query, limit = 10 }: Arguments): object => {
    const results = found.slice(0, limit).map((record) => ({ [key]: record, similarity: 0.9, exact: false }))
    return {
      results,
      total: switches.total === 'all' ? found.length : results.length,
      limit,
      query,
      format: 'detailed',
    }
  }
  const snapshot = ({ identifiers = [] }: Arguments, find: (id: string) => Material | undefined): object => {
    const { badRecords, pageCap } = switches
    if (identifiers.some((id) => badRecords[id] === 'failing')) throw new ToolFailure('Failed to read a record')
    const recordFor = (id: string): object | undefined =>
      badRecords[id] === 'malformed' ? { id, created: 7 } : badRecords[id] ? undefined : find(id)
    const items = identifiers
      .slice(0, pageCap)
      .flatMap((id) => recordFor(id) ?? [])
      .reverse()
    const missing = identifiers.filter((id) => !recordFor(id))
    return {
      count: items.length,
      requested: identifiers.length,
      items,
      ...(missing.length > 0 && { missing_ids: missing }),
    }
  }

  const tools: Record<string, (args: Arguments) => unknown> = {
    material_identifiers: ({ material_type, created, limit = 100 }) => {
      const found = material_type === 'WORKSTREAM_SUMMARIES' ? filtered(switches.listingFilter, created) : []
      const identifiers = found.slice(0, Math.min(limit, switches.pageCap)).map(({ id }) => id)
      return { material_type, count: identifiers.length, identifiers, limit }
    },
    workstream_summaries_vector_search: ({ query, created, limit = 25, threshold = 0 }) => ({
      results: (created ? [] : closest(query))
        .filter(({ time }) => time < Date.now() - NOT_YET_INDEXED_MS)
        .map((each) => ({ identifier: each.id, score: 0.3 + 0.6 * likeness(each, query) }))
        .filter(({ score }) => score >= threshold)
        .slice(0, limit),
    }),
    workstream_summaries_full_text_search: (args) =>
      page(
        'summary',
        filtered(switches.searchFilter, args.created)
          .filter(({ words }) => matches(words, args.query))
          .map((each) => recordOf(each, switches)),
        args,
      ),
    annotations_full_text_search: (args) =>
      page(
        'annotation',
        [...store.annotations.values()].filter(
          ({ type, text }) => (args.annotation_type ?? type) === type && matches(wordsOf(text), args.query),
        ),
        { limit: 50, ...args },
      ),
    workstream_summaries_batch_snapshot: (args) =>
      snapshot(args, (id) => {
        const stored = store.summaries.get(id)
        return stored && recordOf(stored, switches)
      }),
    annotations_batch_snapshot: (args) => snapshot(args, (id) => store.annotations.get(id)),
    get_user_persona: () => ({ persona: [...store.annotations.values()][0]?.text }),
    search_memory: ({ hints = [], persons = [], sources = [], created, cursor }) => {
      const offset: number = cursor ? JSON.parse(Buffer.from(cursor, 'base64').toString()).o : 0
      const found = closest(hints.map(({ value }) => value).join(' '), created)
        .filter(({ memory }) => persons.every(({ value }) => memory.body.includes(value)))
        .filter(() => sources.every(({ value }) => SOURCE_APP.includes(value)))
      const hasMore = found.length > offset + MEMORY_PAGE
      return {
        recommendation: hasMore ? 'fetchMore' : 'sufficient',
        nextCursor: Buffer.from(JSON.stringify({ o: offset + MEMORY_PAGE })).toString('base64'),
        [switches.resultsKey]: found.slice(offset, offset + MEMORY_PAGE).map(({ memory }) => ({
          name: memory.title,
          created: { value: memory.created },
          text: memory.body,
          source: SOURCE_APP,
        })),
      }
    },
    ask_pieces_ltm: ({ question }) => {
      const found = closest(question).slice(0, 5)
      if (switches.answer === 'prose') return found.map(({ memory }) => memory.body).join('\n\n')
      const summaries = found.map(({ memory }) => ({
        created: memory.created,
        score: 0.6,
        combined_string:
          `Automated Summary: \nCreated: ${memory.created}\nSummarized time-range: 20 minutes\n${memory.body}`.slice(
            0,
            switches.answer === 'cut' ? 300 : undefined,
          ),
      }))
      return { summaries, events: [] }
    },
    create_pieces_memory: ({ summary = '', summary_description: description = '' }) => {
      if (switches.writes === 'refused') throw new ToolFailure('Long-Term Memory is read-only')
      const title = switches.createdName === 'description' ? description : 'Saved Memory'
      if (switches.writes === 'accepted')
        store.add({
          title,
          description,
          body: summary,
          created: new Date().toISOString(),
          record: { mechanism: 'EXTERNAL_AGENT' },
        })
      return 'Long term memory successfully created'
    },
  }

  // The other tools' replies are not established. They echo the query in one record, in the envelope of their kind.
  return (name, args) => {
    if (tools[name]) return tools[name](args)
    const record = {
      id: name,
      text: `${name} has ${args.query ?? 'an entry'}`,
      created: { value: new Date().toISOString() },
    }
    if (name.endsWith('_vector_search')) return { results: [{ identifier: name, score: 0.5 }] }
    return name.endsWith('_batch_snapshot') ? { items: [record] } : page('record', [record], args)
  }
}
