import { existsSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { unescape as percentDecode } from 'node:querystring'
import type { Host } from '@repolore/core'
import { Predicate } from 'effect'
import { parse } from 'jsonc-parser'
import { parseAgentNote } from '../../markdown/agent-note.ts'
import { entriesOf, headOf, isOwnFolder } from '../../markdown/places.ts'
import type { Found, Site, Store } from '../../markdown/store.ts'

const MEMORIES = ['GitHub.copilot-chat', 'memory-tool', 'memories', 'repo']

const dataFolders = ({ env, home, platform }: Host): Array<string> => {
  const system: Record<string, string> = {
    win32: env.APPDATA || join(home, 'AppData', 'Roaming'),
    darwin: join(home, 'Library', 'Application Support'),
  }
  const base = system[platform] ?? (env.XDG_CONFIG_HOME || join(home, '.config'))
  return [
    ...['Code', 'Code - Insiders'].map((name) => join(base, name)),
    ...['.vscode-server', '.vscode-server-insiders'].map((name) => join(home, name, 'data')),
  ]
}

const SETTINGS_BYTES = 65_536

const settingsAt = (path: string): Readonly<Record<string, unknown>> => parse(headOf(path, SETTINGS_BYTES)) ?? {}

/** A remote URI has its path on the remote machine, which is where this runs. */
const pathOf = (uri: unknown): string | undefined =>
  typeof uri === 'string' && URL.canParse(uri)
    ? percentDecode(new URL(uri).pathname).replace(/^\/(?=[a-z]:)/i, '')
    : undefined

/** The folders that a `.code-workspace` file lists. */
const foldersListedIn = (file: string): Array<string> =>
  [settingsAt(file).folders].flat().flatMap((folder) => {
    if (Predicate.hasProperty(folder, 'path')) return resolve(dirname(file), String(folder.path))
    return (Predicate.hasProperty(folder, 'uri') && pathOf(folder.uri)) || []
  })

/** A workspace's memory, if it is this repository's. It is pooled if it may be another's too. */
const memoryOf = (workspace: string, site: Site): Array<Found> => {
  const memory = join(workspace, ...MEMORIES)
  if (!existsSync(memory)) return []
  const described = settingsAt(join(workspace, 'workspace.json'))
  const [folder, file] = [pathOf(described.folder), pathOf(described.workspace)]
  const folders = folder ? [folder] : file ? foldersListedIn(file) : []
  const own = folders.filter((each) => isOwnFolder(each, site))
  if (own.length > 0) return [own.length === folders.length ? memory : { pooled: memory }]
  // In WSL, over SSH and in a container, VS Code notes only the folder's name, which a namesake shares.
  const { name } = settingsAt(join(workspace, 'meta.json'))
  const isNamesake = folders.length === 0 && site.checkouts.some((checkout) => basename(checkout) === name)
  return isNamesake ? [{ pooled: memory }] : []
}

/** What Copilot in VS Code keeps about a repository. */
export const copilotStore: Store = {
  kind: 'copilot',
  isRoot: (path) => path.endsWith(join(...MEMORIES)),
  find: (site) =>
    (site.repository ? dataFolders(site.host) : [])
      .flatMap((data) => entriesOf(join(data, 'User', 'workspaceStorage')))
      .flatMap((workspace) => memoryOf(workspace, site)),
  parse: parseAgentNote,
}
