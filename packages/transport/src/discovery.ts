import { join } from 'node:path'
import { decodeText, Host, readIfPresent } from '@repolore/core'
import { Effect } from 'effect'
import { type Address, loopbackAddress } from './address.ts'

const PROBE_MS = 1500

/** What PiecesOS's health route says. `unknown` covers silence and any other program's answer. */
export type Health = 'ok' | 'migrating' | 'unknown'

/** Asks for PiecesOS's health. */
export const checkHealth = ({ base, headers }: Address): Effect.Effect<Health> =>
  Effect.tryPromise(async (signal): Promise<Health> => {
    const response = await fetch(`${base}/.well-known/health`, { headers, signal, redirect: 'manual' })
    const reader = response.body?.getReader()
    const first = await reader?.read()
    await reader?.cancel()
    const text = new TextDecoder().decode(first?.value)
    if (/^"?migrating/.test(text)) return 'migrating'
    return response.ok && /^"?ok\b/.test(text) ? 'ok' : 'unknown'
  }).pipe(
    Effect.timeout(PROBE_MS),
    Effect.orElseSucceed((): Health => 'unknown'),
  )

/** Reports disagree on the folder, so each that was reported for the system is tried. */
const portFiles = ({ env, home, platform }: Host): Array<string> => {
  const local = env.LOCALAPPDATA || join(home, 'AppData', 'Local')
  const usual =
    {
      darwin: join(home, 'Library'),
      win32: join(local, 'Mesh Intelligent Technologies, Inc', 'Pieces OS'),
    }[platform] ?? join(env.XDG_DATA_HOME || join(home, '.local', 'share'))
  return [usual, join(home, 'Documents')].map((base) =>
    join(base, 'com.pieces.os', 'production', 'Config', '.port.txt'),
  )
}

const firstAlive = Effect.fnUntraced(function* (ports: ReadonlyArray<number>) {
  const addresses = ports.map(loopbackAddress)
  const health = yield* Effect.forEach(addresses, checkHealth, { concurrency: 'unbounded' })
  return addresses[health.indexOf('ok')] ?? addresses[health.indexOf('migrating')]
})

/** Finds a PiecesOS on this machine: by its port file, which may be stale, and then on its usual ports. */
export const discover: Effect.Effect<Address | undefined> = Effect.gen(function* () {
  const host = yield* Host
  const files = yield* Effect.forEach(portFiles(host), (path) =>
    Effect.orElseSucceed(readIfPresent(path), () => undefined),
  )
  const filed = files
    .map((bytes) => (bytes ? Number(decodeText(bytes)) : 0))
    .filter((port) => Number.isInteger(port) && port > 0 && port < 65536)
  return (yield* firstAlive(filed)) ?? (yield* firstAlive(host.ports))
})
