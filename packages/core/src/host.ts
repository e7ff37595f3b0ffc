import { homedir } from 'node:os'
import { isAbsolute, join } from 'node:path'
import { Context } from 'effect'

/** The machine that a run takes place on. */
export interface Host {
  readonly env: Readonly<Record<string, string | undefined>>
  readonly home: string
  readonly platform: string
  /** The loopback ports on which PiecesOS is looked for. */
  readonly ports: ReadonlyArray<number>
}

/** The machine, as a service. Provide another to keep a run away from the real home folder and ports. */
export const Host: Context.Reference<Host> = Context.Reference<Host>('@repolore/core/Host', {
  defaultValue: () => ({
    env: process.env,
    home: homedir(),
    platform: process.platform,
    ports: Array.from({ length: 34 }, (_, offset) => 39300 + offset),
  }),
})

/** Where each system keeps one kind of a user's files, below the home folder unless a variable says otherwise. */
const userFolder =
  (windows: 'Roaming' | 'Local', mac: string, variable: string, linux: string) =>
  ({ env, home, platform }: Host): string => {
    if (platform === 'win32')
      return join((windows === 'Local' ? env.LOCALAPPDATA : env.APPDATA) || join(home, 'AppData', windows), 'repolore')
    if (platform === 'darwin') return join(home, 'Library', mac, 'repolore')
    const chosen = env[variable]
    return join(chosen && isAbsolute(chosen) ? chosen : join(home, linux), 'repolore')
  }

/** The folder of the user's own repolore settings. */
export const configFolder: (host: Host) => string = userFolder(
  'Roaming',
  'Application Support',
  'XDG_CONFIG_HOME',
  '.config',
)
/** The folder of what the user has stored. */
export const dataFolder: (host: Host) => string = userFolder(
  'Local',
  'Application Support',
  'XDG_DATA_HOME',
  '.local/share',
)
/** The folder of what can be fetched again. */
export const cacheFolder: (host: Host) => string = userFolder('Local', 'Caches', 'XDG_CACHE_HOME', '.cache')

/** Expands a leading `~`, which no shell does in a settings file or on Windows. */
export const expandHome = (path: string, home: string): string =>
  /^~(?:[\\/]|$)/.test(path) ? join(home, path.slice(1)) : path
