import { isAbsolute, resolve } from 'node:path'
import { CallFailed } from '@repolore/core'
import type { Connection, TransportError } from '@repolore/transport'
import { Effect, Result, Schedule } from 'effect'
import { digestOf, type JournalEntry } from '../journal/save.ts'
import { lacksTool } from './find.ts'
import { FULL_TEXT, findSummaryIds } from './search.ts'

const TOOL = 'create_pieces_memory'

/** `present`: it was there already. `unconfirmed`: PiecesOS accepted it, but no search shows it. */
export type Delivery = 'confirmed' | 'present' | 'unconfirmed'

/** Writes a note to PiecesOS, at most once: no tool deletes a memory. A marker in its text shows whether it arrived. */
export const createMemory = Effect.fnUntraced(function* (
  connection: Connection,
  entry: JournalEntry,
  { isRepeat } = { isRepeat: false },
): Effect.fn.Return<Delivery, TransportError> {
  if (!connection.tools.has(TOOL)) return yield* lacksTool(connection, TOOL)
  const { title, body, project = '', files, links } = entry
  const marker = `repolore${digestOf(entry)}`
  const canSearch = connection.tools.has(FULL_TEXT)
  const search = Effect.map(findSummaryIds(connection, marker, { limit: 1 }), (ids) => ids.length > 0)
  const isStored = Effect.orElseSucceed(search, () => false)
  // Writing may work while searching fails. That risk is taken only with a note that was never saved before.
  if (canSearch && (yield* isRepeat ? search : isStored)) return 'present'
  if (!canSearch && isRepeat)
    return yield* new CallFailed({
      message: 'This PiecesOS cannot be searched, and the note may have been sent before, so it was not sent.',
      remedy: 'If the Pieces app does not show it, change its wording and send that.',
    })

  // Where PiecesOS keeps `project` is not established, so the name stands in the text too.
  const name = project.split(/[\\/]/).findLast(Boolean)
  const written = yield* Effect.result(
    connection.write(TOOL, {
      summary_description: name ? `${name}: ${title}` : title,
      summary: `${body}\n\n## References\n\n${[name, marker].filter(Boolean).join(', ')}`,
      connected_client: 'repolore',
      ...(project && { project }),
      ...(files.length > 0 && { files: files.map((file) => (isAbsolute(project) ? resolve(project, file) : file)) }),
      ...(links.length > 0 && { externalLinks: links }),
    }),
  )
  const patiently = { until: (found: boolean) => found, times: 2, schedule: Schedule.spaced(300) }
  if (canSearch && (yield* Effect.repeat(isStored, patiently))) return 'confirmed'
  if (Result.isSuccess(written)) return 'unconfirmed'
  return yield* new CallFailed({
    message: written.failure.message,
    remedy: `It was not sent again, because it may have arrived. Look with \`repolore search ${marker}\`.`,
  })
})
