import { realpathSync } from 'node:fs'
import type { Host } from '@repolore/core'
import { FOLDER_VARIABLES, folderVariablesIn } from '@repolore/pipeline/internal'

interface Command {
  readonly command: string
  readonly args: ReadonlyArray<string>
  readonly env?: Readonly<Record<string, string>>
  readonly env_vars?: ReadonlyArray<string>
}
/** How a host reaches a server. */
export type Entry = { readonly url: string } | Command
type Render = (name: string, entry: Entry) => string

const json = (value: object): string => JSON.stringify(value, undefined, 2)
const servers: Render = (name, entry) => json({ mcpServers: { [name]: entry } })
/** JSON's strings and lists are TOML's and YAML's too. */
const fields = (entry: Entry, indent: string, joint: string): string =>
  Object.entries(entry)
    .map(([key, value]) => `${indent}${key}${joint}${JSON.stringify(value)}`)
    .join('\n')
const word = (text: string): string => (/^[\w@+=:,./-]+$/.test(text) ? text : `"${text}"`)

const HOSTS: Readonly<Record<string, readonly [place: string, render: Render]>> = {
  'claude-code': [
    'a terminal',
    (name, entry) =>
      'url' in entry
        ? `claude mcp add --transport http ${name} ${word(entry.url)}`
        : ['claude mcp add', ...[name, '--', entry.command, ...entry.args].map(word)].join(' '),
  ],
  'claude-desktop': ['claude_desktop_config.json', servers],
  gemini: ['.gemini/settings.json', servers],
  cursor: ['.cursor/mcp.json', servers],
  vscode: [
    '.vscode/mcp.json',
    (name, entry) => json({ servers: { [name]: { type: 'url' in entry ? 'http' : 'stdio', ...entry } } }),
  ],
  codex: ['~/.codex/config.toml', (name, entry) => `[mcp_servers.${name}]\n${fields(entry, '', ' = ')}`],
  hermes: ['~/.hermes/config.yaml', (name, entry) => `mcp_servers:\n  ${name}:\n${fields(entry, '    ', ': ')}`],
}

/** These may start a server in the home folder, and fill in the open one. */
const EDITORS = ['cursor', 'vscode']
const OPEN_FOLDER = `$\{workspaceFolder}`

/** Hosts start a server with few variables, and without the user's it would not find their deny-list. Claude Code passes all. */
const environmentFor = (host: string, { env }: Host): Pick<Command, 'env' | 'env_vars'> => {
  if (host === 'codex') return { env_vars: FOLDER_VARIABLES }
  const set = folderVariablesIn(env)
  return host === 'claude-code' || Object.keys(set).length === 0 ? {} : { env: set }
}

/** The entry that starts this installation's `serve` in a host. */
export const serveEntry = (host: string, machine: Host, more: ReadonlyArray<string> = []): Entry => ({
  command: process.execPath,
  args: [
    realpathSync(process.argv[1] ?? ''),
    'serve',
    ...(EDITORS.includes(host) ? ['--root', OPEN_FOLDER] : []),
    ...more,
  ],
  ...environmentFor(host, machine),
})

/** An entry as a host wants it written, and where that goes. */
export const renderEntry = (host: string, name: string, entry: Entry): { place: string; text: string } => {
  const [place, render] = HOSTS[host] ?? ['', servers]
  return { place, text: render(name, entry) }
}
