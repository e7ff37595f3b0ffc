import { realpathSync } from 'node:fs'
import { Host } from '@repolore/core'
import { FOLDER_VARIABLES, folderVariablesIn } from '@repolore/pipeline/internal'
import { EXIT, print, printJson, say } from '@repolore/terminal'
import type { Handler, SourceFlags } from '@repolore/terminal/flags'
import { discover } from '@repolore/transport'
import { loopbackAddress } from '@repolore/transport/internal'
import { Effect } from 'effect'
import { choiceFrom } from './connect.ts'

interface Command {
  readonly command: string
  readonly args: ReadonlyArray<string>
  readonly env?: Readonly<Record<string, string>>
  readonly env_vars?: ReadonlyArray<string>
}
type Entry = { readonly url: string } | Command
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

/** Prints the MCP entry that connects a host to PiecesOS, or to `repolore serve`. */
export const config: Handler<SourceFlags & { readonly serve?: boolean }> = Effect.fnUntraced(function* (
  flags,
  [host = ''],
) {
  const [place, render] = HOSTS[host] ?? ['', servers]
  const named = (yield* choiceFrom(flags)).address
  // Claude Desktop speaks only stdio, and runs in no repository.
  const isBridge = host === 'claude-desktop'
  const args = [
    'serve',
    ...(isBridge ? ['--all-projects'] : []),
    ...(EDITORS.includes(host) ? ['--root', OPEN_FOLDER] : []),
    ...(named ? ['--url', named.label] : []),
  ]
  const entry: Entry =
    flags.serve || isBridge
      ? {
          command: process.execPath,
          args: [realpathSync(process.argv[1] ?? ''), ...args],
          ...environmentFor(host, yield* Host),
        }
      : { url: (named ?? (yield* discover) ?? loopbackAddress(39300)).label }
  const text = render(flags.serve ? 'repolore' : 'pieces', entry)
  say(`Put this in ${place}:`)
  yield* flags.json ? printJson({ host, place, entry, text }) : print(text)
  if (named && (named.url.search || named.headers.authorization))
    say("The address's login and query were left out. Add them yourself.")
  return EXIT.ok
})
