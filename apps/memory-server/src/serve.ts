import { BadOption } from '@repolore/core'
import { handleSignals, SERVER_NAME } from '@repolore/core/internal'
import { EXIT, say } from '@repolore/terminal'
import type { Handler } from '@repolore/terminal/flags'
import { Effect } from 'effect'
import type { ServeFlags } from './open.ts'
import { openService } from './open.ts'
import { loadToken } from './token.ts'

/** PiecesOS's own, so that with `--no-token` a host which was set up for it needs no change. */
const DEFAULT_PORT = '39300'

/** Serves memory until the input ends or, over HTTP, until it is stopped. */
export const serve = (version: string): Handler<ServeFlags> =>
  Effect.fnUntraced(function* (flags) {
    yield* handleSignals
    const port = flags.port ?? DEFAULT_PORT
    if (flags.port !== undefined && !flags.http)
      return yield* new BadOption({ message: '--port is for --http.', remedy: 'Add --http, or leave --port out.' })
    if (flags.token === false && !flags.http)
      return yield* new BadOption({ message: '--no-token is for --http.', remedy: 'Add --http, or leave it out.' })
    if (!/^\d+$/.test(port) || Number(port) > 65_535)
      return yield* new BadOption({ message: `--port "${port}" is no port.`, remedy: 'Give one from 0 to 65535.' })
    const { open, outcome } = yield* openService(flags)
    const service = { info: { name: SERVER_NAME, version }, open }
    if (!flags.http) {
      const { serveStdio } = yield* Effect.promise(() => import('./stdio.ts'))
      return yield* Effect.as(Effect.andThen(serveStdio(service), outcome), EXIT.ok)
    }
    const { serveHttp } = yield* Effect.promise(() => import('./http.ts'))
    const token = flags.token === false ? undefined : yield* loadToken
    const address = yield* serveHttp(service, Number(port), token)
    const who = token ? 'Whoever has this address' : 'Every user of this machine'
    say(`Serving ${address}\n${who} can read your memory and add to it. Ctrl+C stops.`)
    return yield* Effect.never
  }, Effect.scoped)
