import { Host } from '@repolore/core'
import { EXIT, print, printJson, say } from '@repolore/terminal'
import type { Handler, SourceFlags } from '@repolore/terminal/flags'
import { discover } from '@repolore/transport'
import { loopbackAddress } from '@repolore/transport/internal'
import { Effect } from 'effect'
import { renderEntry, serveEntry } from '../hosts.ts'
import { choiceFrom } from './connect.ts'

/** Prints the MCP entry that connects a host to PiecesOS, or to `repolore serve`. */
export const config: Handler<SourceFlags & { readonly serve?: boolean }> = Effect.fnUntraced(function* (
  flags,
  [host = ''],
) {
  const named = (yield* choiceFrom(flags)).address
  // Claude Desktop speaks only stdio, and runs in no repository.
  const isBridge = host === 'claude-desktop'
  const more = [...(isBridge ? ['--all-projects'] : []), ...(named ? ['--url', named.label] : [])]
  const entry =
    flags.serve || isBridge
      ? serveEntry(host, yield* Host, more)
      : { url: (named ?? (yield* discover) ?? loopbackAddress(39300)).label }
  const { place, text } = renderEntry(host, flags.serve ? 'repolore' : 'pieces', entry)
  say(`Put this in ${place}:`)
  yield* flags.json ? printJson({ host, place, entry, text }) : print(text)
  if (named && (named.url.search || named.headers.authorization))
    say("The address's login and query were left out. Add them yourself.")
  return EXIT.ok
})
