import { Host, Reporter } from '@repolore/core'
import { locateRepository } from '@repolore/repository'
import { startPieces } from '@repolore/simulator'
import { scratch } from '@repolore/testing'
import { parseAddress } from '@repolore/transport'
import { Effect } from 'effect'
import { onTestFinished } from 'vitest'
import { Sources } from '../src/index.ts'

export const serve = async (memories, switches) => {
  const pieces = await startPieces(memories, switches)
  onTestFinished(pieces.stop)
  return pieces
}

/** Reads some sources, and gives the reading or the error, with the messages. */
export const read = async ({
  url,
  paths = [],
  days,
  home = scratch(),
  ports = [],
  root,
  env = {},
  platform = 'linux',
  without,
  sources = [],
}) => {
  const messages = []
  const address = url && Effect.runSync(parseAddress(url, 'url'))
  const since = days && new Date(Date.now() - days * 86_400_000)
  const project = root && {
    repository: await Effect.runPromise(locateRepository(root)),
    names: ['lanternfish'],
    sources,
  }
  const result = await Sources.use((source) => source.read({ since, names: ['lanternfish'] })).pipe(
    Effect.provide(Sources.layer({ address, paths, without, project })),
    Effect.catch((error) => Effect.succeed({ error })),
    Effect.provideService(Host, { env, platform, home, ports }),
    Effect.provideService(Reporter, {
      note: (text) => messages.push(text),
      warn: (text) => messages.push(text),
      progress: () => {},
    }),
    Effect.runPromise,
  )
  return { ...result, messages: messages.join('\n') }
}
