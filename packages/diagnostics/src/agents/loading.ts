// Which context files each agent loads. The rules for Claude Code, Codex and Gemini CLI were seen in those hosts; the
// others come from their docs.

import { existsSync, realpathSync } from 'node:fs'
import { dirname, join, posix, relative, sep } from 'node:path'
import { Host } from '@repolore/core'
import {
  AGENTS_FILE,
  CLAUDE_FILE,
  CLAUDE_RULES_FOLDER,
  CODEX_OVERRIDE_FILE,
  contextFiles,
  GEMINI_FILE,
  isWithin,
  type Reader,
  walkFolder,
} from '@repolore/core/internal'
import { withoutComments } from '@repolore/markdown/internal'
import { contextTextOf, withImported } from '@repolore/splice/internal'
import { parse } from 'jsonc-parser'
import type { Finding } from '../finding.ts'
import { ok } from '../finding.ts'

const filesOf = (reader: Reader): Array<string> => contextFiles(({ readers }) => readers.includes(reader))

/** What ends a block. */
export const END_MARKER = 'pieces-to-agents:end -->'

/** Where an agent is started. */
export interface Workplace {
  readonly root: string
  /** Relative to the root. */
  readonly dir: string
  readonly host: Host
}

/** The folders from the root down to the given one. */
const chainTo = (dir: string): Array<string> => (dir === '.' ? ['.'] : [...chainTo(posix.dirname(dir)), dir])

const upFrom = (folder: string): Array<string> =>
  dirname(folder) === folder ? [folder] : [folder, ...upFrom(dirname(folder))]

const inChain = ({ root, dir }: Workplace, names: ReadonlyArray<string>): Array<string> =>
  chainTo(dir).flatMap((each) => names.map((name) => join(root, each, name)).filter((path) => existsSync(path)))

/** The files that keep Claude Code from reading AGENTS.md, the nearest first. The user's own and empty ones do not. */
export const claudeFilesFor = ({ root, dir, host }: Workplace): Array<string> =>
  upFrom(join(root, dir))
    .flatMap((folder) => filesOf('claude').map((name) => join(folder, name)))
    .filter((path) => path !== join(host.env.CLAUDE_CONFIG_DIR || join(host.home, '.claude'), CLAUDE_FILE))
    .filter((path) => withoutComments(contextTextOf(path)).trim())

/** The names that Gemini CLI looks for. The repository's setting outranks the user's. */
export const geminiNames = ({ root, host }: Pick<Workplace, 'root' | 'host'>): Array<string> => {
  const [names = GEMINI_FILE] = [root, host.env.GEMINI_CLI_HOME || host.home]
    .map((folder) => parse(contextTextOf(join(folder, '.gemini', 'settings.json')))?.context?.fileName)
    .filter(Boolean)
  return [names].flat().map(String)
}

const claudeLoads = (place: Workplace): Array<string> => {
  const own = claudeFilesFor(place)
  const folder = join(place.root, CLAUDE_RULES_FOLDER)
  const rules = existsSync(folder)
    ? walkFolder(folder, { isWanted: (name) => name.endsWith('.md'), onSkip: () => {} }).files
    : []
  return withImported([...(own.length > 0 ? own : inChain(place, [AGENTS_FILE])), ...rules], place.host.home)
}

const real = (paths: ReadonlyArray<string>): Array<string> => [
  ...new Set(paths.map((path) => realpathSync.native(path))),
]

/** For each agent, the real paths of the files that it loads. */
export const AGENTS = {
  Codex: (place: Workplace): Array<string> =>
    real(
      chainTo(place.dir).flatMap(
        (dir) =>
          [CODEX_OVERRIDE_FILE, AGENTS_FILE]
            .map((name) => join(place.root, dir, name))
            .find((path) => existsSync(path)) ?? [],
      ),
    ),
  'Claude Code': (place: Workplace): Array<string> => claudeLoads(place),
  Copilot: (place: Workplace): Array<string> => real(inChain(place, filesOf('copilot'))),
  'Cursor and Windsurf': (place: Workplace): Array<string> => real(inChain(place, [AGENTS_FILE])),
  'Gemini CLI': (place: Workplace): Array<string> => withImported(inChain(place, geminiNames(place)), place.host.home),
} as const

/** A context file's name in a message. One outside the repository is named from the root, to show no folder of the user's. */
export const nameOf = (path: string, root: string): string => relative(root, path).split(sep).join('/')

/** Tells which context files each agent loads at the root. */
export const checkReaders = (root: string, host: Host = Host.defaultValue()): Array<Finding> =>
  Object.entries(AGENTS).map(([agent, loads]) => {
    const files = loads({ root, dir: '.', host })
      .filter((path) => isWithin(path, root) || isWithin(root, dirname(path)))
      .map((path) => `${nameOf(path, root)}${contextTextOf(path).includes(END_MARKER) ? ' (with a block)' : ''}`)
    return ok('agents', `${agent}: ${files.join(', ') || 'no context file'}.`)
  })
