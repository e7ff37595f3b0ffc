import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { Host } from '@repolore/core'
import { parse } from 'jsonc-parser'
import { parseAgentNote } from '../../markdown/agent-note.ts'
import { entriesOf, headOf, isOwnFolder } from '../../markdown/places.ts'
import type { Store } from '../../markdown/store.ts'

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

/** The folder that a workspace is of. A remote one's URI has its path on the remote machine, which is where this runs. */
const folderOf = (workspace: string): string | undefined => {
  const uri = parse(headOf(join(workspace, 'workspace.json'), 4096))?.folder
  return URL.canParse(uri) ? decodeURIComponent(new URL(uri).pathname).replace(/^\/(?=[a-z]:)/i, '') : undefined
}

/** What Copilot in VS Code keeps about a repository. A workspace that does not name its folder cannot be told from others. */
export const copilotStore: Store = {
  kind: 'copilot',
  isRoot: (path) => path.endsWith(join(...MEMORIES)),
  find: (site) =>
    (site.repository ? dataFolders(site.host) : [])
      .flatMap((data) => entriesOf(join(data, 'User', 'workspaceStorage')))
      .filter((workspace) => {
        const folder = existsSync(join(workspace, ...MEMORIES)) && folderOf(workspace)
        return folder && isOwnFolder(folder, site)
      })
      .map((workspace) => join(workspace, ...MEMORIES)),
  parse: parseAgentNote,
}
