import { join } from 'node:path'
import { Host } from '@repolore/core'
import { decodeText, readIfPresent } from '@repolore/core/internal'
import { Effect } from 'effect'
import { type Address, loopbackAddress } from './address.ts'
import { checkHealth } from './probe.ts'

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

/** The addresses at which a PiecesOS answers, the ready ones first. */
const alive = Effect.fnUntraced(function* (ports: ReadonlyArray<number>) {
  const addresses = ports.map(loopbackAddress)
  const health = yield* Effect.forEach(addresses, checkHealth, { concurrency: 'unbounded' })
  return ['ok', 'migrating'].flatMap((wanted) => addresses.filter((_, at) => health[at] === wanted))
})

const filedPorts = Effect.fnUntraced(function* (host: Host) {
  const files = yield* Effect.forEach(portFiles(host), (path) =>
    Effect.orElseSucceed(readIfPresent(path), () => undefined),
  )
  return files
    .map((bytes) => (bytes ? Number(decodeText(bytes)) : 0))
    .filter((port) => Number.isInteger(port) && port > 0 && port < 65536)
})

/** Finds a PiecesOS on this machine: by its port file, which may be stale, and then on its usual ports. */
export const discover: Effect.Effect<Address | undefined> = Effect.gen(function* () {
  const host = yield* Host
  return (yield* alive(yield* filedPorts(host)))[0] ?? (yield* alive(host.ports))[0]
})

/** Finds every PiecesOS on this machine. Several can run at once. */
export const discoverAll: Effect.Effect<Array<Address>> = Effect.gen(function* () {
  const host = yield* Host
  return yield* alive([...new Set([...(yield* filedPorts(host)), ...host.ports])])
})
