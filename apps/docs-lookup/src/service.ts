import { createHash } from 'node:crypto'
import { join } from 'node:path'
import { Host, type RepoloreError, Reporter } from '@repolore/core'
import { cacheFolder, readIfPresent, saveFile } from '@repolore/core/internal'
import { parseAddress } from '@repolore/transport'
import { callServer } from '@repolore/transport/internal'
import { Effect, Option, Schema } from 'effect'
import type { Lookup, Page } from './lookup.ts'

const DEFAULT_URL = 'https://docs.pieces.app/api/mcp'
const REMEDY = 'The service may be gone. Read a copy of the docs on disk with --from <folder>.'

const CALLS: Readonly<Record<Lookup['kind'], readonly [tool: string, parameter?: string]>> = {
  search: ['search_docs', 'query'],
  read: ['read_page', 'path'],
  sections: ['list_sections'],
  start: ['get_started'],
}

const Cached = Schema.fromJsonString(Schema.Struct({ text: Schema.String, cachedAt: Schema.String }))

/** Asks the Docs MCP, which is sent only the lookup's subject. When it fails, the last answer serves. */
export const askService = Effect.fnUntraced(function* (
  { kind, subject }: Lookup,
  seconds: number | undefined,
): Effect.fn.Return<Page, RepoloreError> {
  const host = yield* Host
  const reporter = yield* Reporter
  const address = yield* parseAddress(host.env.REPOLORE_DOCS_URL || DEFAULT_URL, 'REPOLORE_DOCS_URL')
  const [tool, parameter] = CALLS[kind]
  const key = createHash('sha256').update([address.label, tool, subject].join('\n')).digest('hex').slice(0, 32)
  const path = join(cacheFolder(host), 'docs', `${key}.json`)

  return yield* callServer(address, tool, parameter ? { [parameter]: subject } : {}, { seconds, remedy: REMEDY }).pipe(
    Effect.tap((text) => Effect.ignore(saveFile(path, JSON.stringify({ text, cachedAt: new Date().toISOString() })))),
    Effect.map((text): Page => ({ text })),
    Effect.catch(
      Effect.fnUntraced(function* (error) {
        const bytes = yield* Effect.orElseSucceed(readIfPresent(path), () => undefined)
        const cached = Schema.decodeUnknownOption(Cached)(bytes?.toString())
        if (Option.isNone(cached)) return yield* error
        reporter.warn(`${error.message} This is the answer of ${cached.value.cachedAt.slice(0, 10)}.`)
        return cached.value
      }),
    ),
  )
})
