// Which agents would not load a block. The rules come from each agent's docs and source; no agent was run.

import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { join, posix } from 'node:path'
import { decodeText } from '@repolore/core/internal'
import type { Finding } from './finding.ts'

const CODEX_BYTES = 32_768
const CLAUDE_FILES = ['CLAUDE.md', 'CLAUDE.local.md', '.claude/CLAUDE.md']
const END_MARKER = 'pieces-to-agents:end -->'

/** The folders from the root down to the given one. */
const chainTo = (dir: string): Array<string> => (dir === '.' ? ['.'] : [...chainTo(posix.dirname(dir)), dir])

const bytesOf = (root: string, path: string): Buffer => {
  try {
    return readFileSync(join(root, path))
  } catch {
    return Buffer.alloc(0)
  }
}

const hiddenByClaude = (root: string, path: string): Omit<Finding, 'level'> | undefined => {
  const dir = posix.dirname(path)
  const present = chainTo(dir)
    .flatMap((each) => CLAUDE_FILES.map((name) => posix.join(each, name)))
    .filter((file) => existsSync(join(root, file)))
  const loads = (file: string): boolean => {
    const text = decodeText(bytesOf(root, file)).replace(/```[\s\S]*?```|`[^`\n]*`/g, '')
    const imports = [...text.matchAll(/(?:^|\s)@((?:\\ |\S)*AGENTS\.md)/g)].map(([, target = '']) =>
      posix.join(posix.dirname(file), target.replaceAll('\\ ', ' ')),
    )
    const hasOwnBlock = posix.dirname(file) === dir && text.includes(END_MARKER)
    return imports.includes(path) || hasOwnBlock || realpathSync(join(root, file)) === realpathSync(join(root, path))
  }
  if (present.length === 0 || present.some(loads)) return undefined
  return {
    check: 'hidden-by-claude',
    message: `Claude Code will not load it, because ${present.at(-1)} exists.`,
    remedy: `Put the line @AGENTS.md in ${posix.join(dir, 'CLAUDE.md')}.`,
  }
}

const overridden = (root: string, path: string): Omit<Finding, 'level'> | undefined => {
  const override = posix.join(posix.dirname(path), 'AGENTS.override.md')
  if (!existsSync(join(root, override))) return undefined
  return {
    check: 'overridden',
    message: `Codex will not load it, because ${override} replaces it.`,
    remedy: `Merge ${override} into it, or delete that file.`,
  }
}

const pastCodexLimit = (root: string, path: string): Omit<Finding, 'level'> | undefined => {
  const sizeIn = (dir: string): number =>
    ['AGENTS.override.md', 'AGENTS.md']
      .map((name) => statSync(join(root, dir, name), { throwIfNoEntry: false })?.size)
      .find((size) => size !== undefined) ?? 0
  const above = chainTo(posix.dirname(path))
    .slice(0, -1)
    .reduce((sum, dir) => sum + sizeIn(dir), 0)
  const end = above + bytesOf(root, path).lastIndexOf(END_MARKER) + END_MARKER.length
  if (end <= CODEX_BYTES) return undefined
  return {
    check: 'codex-limit',
    message: `Codex reads 32 KiB of AGENTS.md files from the root down, and this block ends at byte ${end}.`,
    remedy: "Shorten the text before the block, move the block up, or raise Codex's project_doc_max_bytes.",
  }
}

const generated = (root: string, path: string): Omit<Finding, 'level'> | undefined => {
  const banner = /generated (?:by|with|from)\W{1,3}(ruler|rulesync)/i.exec(
    bytesOf(root, path).toString('utf8', 0, 1000),
  )?.[1]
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

/** Warns where an agent will not load the block of a context file, or a tool will overwrite it. */
export const checkLoaders = (root: string, path: string): Array<Finding> =>
  (posix.basename(path) === 'AGENTS.md'
    ? [hiddenByClaude, overridden, pastCodexLimit, generated]
    : [generated]
  ).flatMap((check) => {
    const finding = existsSync(join(root, path)) ? check(root, path) : undefined
    return finding ? [{ level: 'warning' as const, ...finding, path }] : []
  })

/** The root files that each agent looks for. It loads the first group of which a file exists. */
const READERS: Readonly<Record<string, ReadonlyArray<ReadonlyArray<string>>>> = {
  Codex: [['AGENTS.override.md'], ['AGENTS.md']],
  'Claude Code': [CLAUDE_FILES, ['AGENTS.md']],
  Copilot: [['AGENTS.md', '.github/copilot-instructions.md']],
  'Cursor and Windsurf': [['AGENTS.md']],
  'Gemini CLI': [['GEMINI.md']],
}

/** Tells which context files at the root each agent loads. */
export const checkReaders = (root: string): Array<Finding> =>
  Object.entries(READERS).map(([agent, groups]) => {
    const files = groups
      .map((group) => group.filter((path) => existsSync(join(root, path))))
      .find((group) => group.length > 0)
    const described = files?.map((path) =>
      decodeText(bytesOf(root, path)).includes(END_MARKER) ? `${path} (with a block)` : path,
    )
    return { level: 'ok', check: 'agents', message: `${agent}: ${described?.join(', ') ?? 'no context file'}.` }
  })
