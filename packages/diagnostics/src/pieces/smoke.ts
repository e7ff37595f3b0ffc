import { counted } from '@repolore/core/internal'
import { askMethodsOf, createMemory, piecesAt } from '@repolore/retrieval/internal'
import type { Connection } from '@repolore/transport'
import { Effect } from 'effect'
import { type Finding, failed, ok, warning } from '../finding.ts'
import { examineSource } from '../retrieval.ts'

const QUESTION = {
  text: 'What did I work on recently?',
  words: ['work'],
  topics: [],
  apps: [],
  people: [],
  periods: [],
}
const NOTE = { title: 'repolore smoke test', files: [], links: [], isFact: false }

/** Tries reading, and if asked each way of asking and one write. Each can fail while the others work. */
export const smokeTest = Effect.fnUntraced(function* (
  connection: Connection,
  { ask, write }: { readonly ask?: boolean | undefined; readonly write?: boolean | undefined },
): Effect.fn.Return<Array<Finding>> {
  const findings = [ok('handshake', `An MCP session opened, with ${counted(connection.tools.size, 'tool')}.`)]
  if (connection.tools.has('workstream_summaries_batch_snapshot'))
    findings.push(...(yield* examineSource(piecesAt(connection.address, Effect.succeed(connection)), 'PiecesOS')))
  else
    findings.push(warning('retrieval', 'It has no tools that read summaries, which a sync needs.', 'Update PiecesOS.'))
  for (const method of ask ? askMethodsOf(connection, false) : [])
    findings.push(
      yield* Effect.match(method.ask(QUESTION), {
        onSuccess: (found) => ok('ask', `${method.name} answered with ${counted(found.length, 'record')}.`),
        onFailure: (error) => failed('ask', error),
      }),
    )
  if (write)
    findings.push(
      yield* Effect.match(
        createMemory(connection, { ...NOTE, body: `A test of writing, at ${new Date().toISOString()}.` }),
        {
          onSuccess: (delivery) =>
            delivery === 'unconfirmed'
              ? warning(
                  'write',
                  'A test memory was accepted, but no search finds it.',
                  'Look for it in the Pieces app.',
                )
              : ok('write', 'A test memory was written, and a search finds it.'),
          onFailure: (error) => failed('write', error),
        },
      ),
    )
  return findings
})
