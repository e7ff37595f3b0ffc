import { createHash } from 'node:crypto'
import { type Memory, Reporter } from '@repolore/core'
import { Effect } from 'effect'
import { latest, type Query, type Reading, type Source, type SourceError } from '../source.ts'
import { listShelf, type Shelf, stampOf } from './listing.ts'
import { readMemory } from './read.ts'

const read = Effect.fnUntraced(function* (shelf: Shelf, query: Query): Effect.fn.Return<Reading, SourceError> {
  // A note that was saved on purpose is offered however long the next sync takes to come.
  const since = shelf.isJournal && query.isDefaultWindow ? undefined : query.since
  const reporter = yield* Reporter
  const { files } = yield* listShelf(shelf)
  const memories: Array<Memory> = []
  let newest: Date | undefined
  for (const [index, file] of files.entries()) {
    if (index % 200 === 0) reporter.progress(`Reading files: ${index} of ${files.length}`)
    const memory = yield* readMemory(file, reporter.warn)
    newest = latest([newest, memory?.created])
    if (memory && (!since || memory.created >= since)) memories.push(memory)
  }
  return { memories, newest }
})

/** A Pieces export, a folder of Markdown notes, one such file or the journal, as a source. */
export const fileSource = (shelf: Shelf): Source => ({
  label: shelf.isJournal ? 'the journal' : shelf.path,
  read: (query) => read(shelf, query),
  stamp: Effect.map(listShelf(shelf), ({ files }) =>
    files.reduce((hash, { path }) => hash.update(`${path} ${stampOf(path)}`), createHash('sha1')).digest('hex'),
  ),
})
