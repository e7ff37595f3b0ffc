import { existsSync, readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import type { Host } from '@repolore/core'
import { findProgram } from '@repolore/core/internal'

/** An agent host that `init` can set up. */
export interface Agent {
  /** As `pieces config` calls it. */
  readonly name: string
  /** The files and folders, in the repository or the home folder, that show it to be in use. */
  readonly signs: ReadonlyArray<string>
  /** Where a repository declares its MCP servers, with an entry that names no path of one machine. */
  readonly server?: { readonly path: string; readonly key: ReadonlyArray<string>; readonly entry: object }
}

const SERVE = { command: 'repolore', args: ['serve'] }
/** An editor may start a server in the home folder, and fills in the open one. */
const SERVE_IN_EDITOR = { command: 'repolore', args: ['serve', '--root', `$\{workspaceFolder}`] }
const KEY = ['mcpServers', 'repolore']

/** Every such host. */
export const AGENTS: ReadonlyArray<Agent> = [
  { name: 'claude-code', signs: ['.claude', 'CLAUDE.md'], server: { path: '.mcp.json', key: KEY, entry: SERVE } },
  { name: 'codex', signs: ['.codex'] },
  {
    name: 'gemini',
    signs: ['.gemini', 'GEMINI.md'],
    server: { path: '.gemini/settings.json', key: KEY, entry: SERVE },
  },
  { name: 'cursor', signs: ['.cursor'], server: { path: '.cursor/mcp.json', key: KEY, entry: SERVE_IN_EDITOR } },
  {
    name: 'vscode',
    signs: ['.vscode/mcp.json', '.github/copilot-instructions.md'],
    server: { path: '.vscode/mcp.json', key: ['servers', 'repolore'], entry: { type: 'stdio', ...SERVE_IN_EDITOR } },
  },
]

const holdsOnly = (folder: string, name: string): boolean =>
  statSync(folder, { throwIfNoEntry: false })?.isDirectory() === true && readdirSync(folder).join() === name

/** A folder that holds nothing but our own skill shows only that `init` has run. */
const isSign = (path: string): boolean =>
  existsSync(path) && !(holdsOnly(path, 'skills') && holdsOnly(join(path, 'skills'), 'repolore'))

/** The agents that show signs of use in a repository or on this machine. */
export const agentsInUse = (root: string, { home }: Host): Array<Agent> =>
  AGENTS.filter(({ signs }) => signs.some((sign) => isSign(join(root, sign)) || isSign(join(home, sign))))

/** Whether a host can start `repolore` by that name. On Windows it is a batch file, which hosts start with no shell. */
export const canStartByName = (host: Host): boolean =>
  host.platform !== 'win32' && findProgram('repolore', host) !== undefined
