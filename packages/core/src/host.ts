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

/** The folder of the user's own repolore settings, in the system's usual place. */
export const configFolder = ({ env, home, platform }: Host): string => {
  if (platform === 'win32') return join(env.APPDATA || join(home, 'AppData', 'Roaming'), 'repolore')
  if (platform === 'darwin') return join(home, 'Library', 'Application Support', 'repolore')
  const chosen = env.XDG_CONFIG_HOME
  return join(chosen && isAbsolute(chosen) ? chosen : join(home, '.config'), 'repolore')
}

/** Expands a leading `~`, which no shell does in a settings file or on Windows. */
export const expandHome = (path: string, home: string): string =>
  /^~(?:[\\/]|$)/.test(path) ? join(home, path.slice(1)) : path
