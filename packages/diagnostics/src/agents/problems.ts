import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { join, posix } from 'node:path'
import { Host } from '@repolore/core'
import { AGENTS_FILE, CLAUDE_FILE, CODEX_OVERRIDE_FILE } from '@repolore/core/internal'
import { isExposed } from '@repolore/repository/internal'
import { parseContents } from '@repolore/splice'
import { contextTextOf, textLinkOf } from '@repolore/splice/internal'
import { Effect, Result } from 'effect'
import type { Finding } from '../finding.ts'
import { warning } from '../finding.ts'
import type { Workplace } from './loading.ts'
import { AGENTS, claudeFilesFor, END_MARKER, isImportedForClaude, nameOf } from './loading.ts'
import { claudeLoadsBoth, codexLimit } from './settings.ts'

/** A context file that holds a block. */
interface Subject extends Workplace {
  /** Relative to the root. */
  readonly path: string
  readonly realPath: string
  readonly bytes: Buffer
}

type Check = (subject: Subject) => Omit<Finding, 'level'> | undefined

const factsIn = (path: string): Array<string> =>
  Result.getOrUndefined(parseContents(contextTextOf(path), path))?.facts.map(({ text }) => text) ?? []

const hiddenByClaude: Check = (subject) => {
  const { root, dir, host } = subject
  const [nearest] = claudeFilesFor(subject)
  if (!nearest || claudeLoadsBoth(host) || isImportedForClaude(subject)) return undefined
  const link = textLinkOf(nearest) ? ', and is a link that git checked out as text' : ''
  return {
    check: 'hidden-by-claude',
    message: `Claude Code will not load it, because ${nameOf(nearest, root)} exists${link}.`,
    remedy: `Put the line @AGENTS.md in ${posix.join(dir, CLAUDE_FILE)}.`,
  }
}

const overridden: Check = ({ root, dir }) => {
  const override = posix.join(dir, CODEX_OVERRIDE_FILE)
  if (!existsSync(join(root, override))) return undefined
  return {
    check: 'overridden',
    message: `Codex will not load it, because ${override} replaces it.`,
    remedy: `Merge ${override} into it, or delete that file.`,
  }
}

const pastCodexLimit: Check = (subject) => {
  const above = subject.dir === '.' ? [] : AGENTS.Codex({ ...subject, dir: posix.dirname(subject.dir) })
  const end =
    above.reduce((sum, path) => sum + statSync(path).size, 0) +
    subject.bytes.lastIndexOf(END_MARKER) +
    END_MARKER.length
  const limit = codexLimit(subject)
  if (end <= limit) return undefined
  return {
    check: 'codex-limit',
    message: `Codex reads ${Math.floor(limit / 1024)} KiB of AGENTS.md files from the root down, and this block ends at byte ${end}.`,
    remedy: "Shorten the text before the block, move the block up, or raise Codex's project_doc_max_bytes.",
  }
}

/** Of two files with the same facts, the one whose name sorts later gets the warning. */
const loadedTwice: Check = (subject) => {
  const { root, realPath } = subject
  const sharesFact = (other: string): boolean => {
    const theirs = new Set(factsIn(other))
    return theirs.size > 0 && factsIn(realPath).some((text) => theirs.has(text))
  }
  for (const [agent, loads] of Object.entries(AGENTS)) {
    const loaded = loads(subject)
    const twin = loaded.includes(realPath) && loaded.find((path) => path < realPath && sharesFact(path))
    if (twin)
      return {
        check: 'loaded-twice',
        message: `${agent} loads its facts twice, because it also loads the block of ${nameOf(twin, root)}.`,
        remedy:
          'Delete one of the two blocks, and drop its target. CLAUDE.md and GEMINI.md can import the other file with a line such as @AGENTS.md.',
      }
  }
  return undefined
}

const unreadableEncoding: Check = ({ bytes }) =>
  bytes.subarray(0, 4).includes(0)
    ? {
        check: 'encoding',
        message: 'It is saved as UTF-16, which Claude Code and Codex cannot read.',
        remedy: 'Save it as UTF-8.',
      }
    : undefined

const linkAsText: Check = ({ root, path }) =>
  textLinkOf(join(root, path))
    ? {
        check: 'link-as-text',
        message: 'It is a link that git checked out as text, so agents here read only the name of its target.',
        remedy: 'Set core.symlinks to true and check it out again, or replace the link with a file.',
      }
    : undefined

const generated: Check = ({ root, path, bytes }) => {
  const banner = /generated (?:by|with|from)\W{1,3}(ruler|rulesync)/i.exec(bytes.toString('utf8', 0, 1000))?.[1]
  const tool =
    banner ??
    (path.includes('/') ? undefined : ['ruler', 'rulesync'].find((name) => existsSync(join(root, `.${name}`))))
  if (!tool) return undefined
  return {
    check: 'generated',
    message: `${tool} generates this file, and will overwrite the block.`,
    remedy: `Move the block into ${tool}'s own sources, or choose another --target.`,
  }
}

const FOR_ANY = [linkAsText, unreadableEncoding, loadedTwice, generated]
const BY_NAME: Readonly<Record<string, ReadonlyArray<Check>>> = {
  [AGENTS_FILE]: [hiddenByClaude, overridden, pastCodexLimit],
}

/** Warns where an agent will not load the block of a context file, will load it twice, or a tool will overwrite it. */
const checkLoaders = (root: string, path: string, host: Host): Array<Finding> => {
  const found = Result.try(() => ({
    realPath: realpathSync.native(join(root, path)),
    bytes: readFileSync(join(root, path)),
  }))
  if (Result.isFailure(found)) return []
  const subject = { ...found.success, root, path, host, dir: path.startsWith('.github/') ? '.' : posix.dirname(path) }
  return [...(BY_NAME[posix.basename(path)] ?? []), ...FOR_ANY].flatMap((check) => {
    const finding = check(subject)
    return finding ? [{ level: 'warning' as const, ...finding, path }] : []
  })
}

/** The same on the host of this run, and a warning for a personal file that git would commit. */
export const findLoadingProblems = Effect.fnUntraced(function* (
  root: string,
  path: string,
): Effect.fn.Return<Array<Finding>> {
  const findings = checkLoaders(root, path, yield* Host)
  const isShared = path.endsWith('.local.md') && existsSync(join(root, path)) && (yield* isExposed(root, path))
  const shared = warning(
    'not-ignored',
    'It is meant for you alone, but git does not ignore it.',
    'Add it to .gitignore.',
  )
  return isShared ? [...findings, { ...shared, path }] : findings
})
