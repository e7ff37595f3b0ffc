// Which context files each agent loads. The rules for Claude Code, Codex and Gemini CLI were seen in those hosts; the
// others come from their docs.

import { existsSync, realpathSync } from 'node:fs'
import { dirname, join, posix, relative, resolve, sep } from 'node:path'
import { Host } from '@repolore/core'
import {
  AGENTS_FILE,
  CLAUDE_FILE,
  CLAUDE_RULES_FOLDER,
  CODEX_OVERRIDE_FILE,
  contextFiles,
  isWithin,
  type Reader,
  walkFolder,
} from '@repolore/core/internal'
import { withoutComments } from '@repolore/markdown/internal'
import { contextTextOf, withImported } from '@repolore/splice/internal'
import type { Finding } from '../finding.ts'
import { ok } from '../finding.ts'
import { claudeFolderOf, claudeLoadsBoth, geminiNames } from './settings.ts'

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

/** The main checkout, if the root is a worktree of it that lies inside it. A worktree's `.git` is a file that names its git folder. */
const enclosingCheckoutOf = (root: string): string | undefined => {
  const gitFolder = /^gitdir: (.+)/.exec(contextTextOf(join(root, '.git')))?.[1]
  if (!gitFolder) return undefined
  return upFrom(dirname(root)).find((folder) => isWithin(resolve(root, gitFolder), join(folder, '.git', 'worktrees')))
}

/** The folders in which Claude Code looks, the nearest first. In a worktree it passes over the main checkout's files. */
const claudeFolders = ({ root, dir }: Workplace): Array<string> => {
  const main = enclosingCheckoutOf(root)
  return upFrom(join(root, dir)).filter((folder) => !main || isWithin(folder, root) || !isWithin(folder, main))
}

/** The files that keep Claude Code from reading AGENTS.md, the nearest first. The user's own and empty ones do not. */
export const claudeFilesFor = (place: Workplace): Array<string> =>
  claudeFolders(place)
    .flatMap((folder) => filesOf('claude').map((name) => join(folder, name)))
    .filter((path) => path !== join(claudeFolderOf(place.host), CLAUDE_FILE))
    .filter((path) => withoutComments(contextTextOf(path)).trim())

/** Claude Code's own files and rules, and all that they import. */
const claudeImports = (place: Workplace, more: ReadonlyArray<string> = []): Array<string> => {
  const folder = join(place.root, CLAUDE_RULES_FOLDER)
  const rules = existsSync(folder)
    ? walkFolder(folder, { isWanted: (name) => name.endsWith('.md'), onSkip: () => {} }).files
    : []
  return withImported([...claudeFilesFor(place), ...more, ...rules], place.host.home)
}

/** Whether Claude Code gets a folder's AGENTS.md, or a block in its place, whatever its version and settings. */
export const isImportedForClaude = (place: Workplace): boolean => {
  const folder = join(place.root, place.dir)
  const [agentsFile] = real([join(folder, AGENTS_FILE)].filter((path) => existsSync(path)))
  return claudeImports(place).some(
    (path) => path === agentsFile || (dirname(path) === folder && contextTextOf(path).includes(END_MARKER)),
  )
}

const claudeLoads = (place: Workplace): Array<string> => {
  const readsAgentsFiles = claudeFilesFor(place).length === 0 || claudeLoadsBoth(place.host)
  return claudeImports(place, readsAgentsFiles ? inChain(place, [AGENTS_FILE]) : [])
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
  Copilot: (place: Workplace): Array<string> => withImported(inChain(place, filesOf('copilot')), place.host.home),
  Cursor: (place: Workplace): Array<string> => real(inChain(place, filesOf('cursor'))),
  Windsurf: (place: Workplace): Array<string> => real(inChain(place, filesOf('windsurf'))),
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
