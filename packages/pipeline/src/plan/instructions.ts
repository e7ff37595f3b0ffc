import { realpathSync } from 'node:fs'
import { join, posix } from 'node:path'
import { unescape as percentDecode } from 'node:querystring'
import type { Checkout } from '@repolore/core'
import { isWithin, relativeToRoot, walkFolder } from '@repolore/core/internal'
import type { ToldFile } from '@repolore/curator/internal'
import { parseContents } from '@repolore/splice'
import { contextTextOf, withImported } from '@repolore/splice/internal'
import { Result } from 'effect'

const CONTEXT_FILES = ['AGENTS.md', 'AGENTS.override.md', 'CLAUDE.md', 'GEMINI.md']
const ROOT_FILES = [
  '.claude/CLAUDE.md',
  '.github/copilot-instructions.md',
  '.cursorrules',
  '.windsurfrules',
  '.clinerules',
  '.roorules',
]
const RULE_FOLDERS = [
  '.claude/rules',
  '.cursor/rules',
  '.clinerules',
  '.windsurf/rules',
  '.roo/rules',
  '.github/instructions',
]
/** A context file there is a sample, or another project's. */
const NOT_LOADED = /(?:^|\/)(?:node_modules|vendor|third_party|fixtures?|testdata|templates?)\//i

const rulesIn = (folder: string): Array<string> =>
  Result.getOrElse(
    Result.try(() => walkFolder(folder, { isWanted: (name) => /\.(?:mdc?|txt)$/i.test(name), onSkip: () => {} }).files),
    () => [],
  )

/** Every file inside the repository that agents load: nested context files, rule files, and what those import. Git-ignored ones are personal. */
export const loadedFiles = (root: string, checkout: Checkout, home: string): Array<string> => {
  const isPersonal = (path: string): boolean =>
    !CONTEXT_FILES.includes(path) && checkout.isIgnored(path) && !checkout.findFiles(path).includes(path)
  const nested = CONTEXT_FILES.flatMap(checkout.findFiles).filter((path) => !NOT_LOADED.test(path))
  const loaded = [...CONTEXT_FILES, ...ROOT_FILES, ...nested].map((path) => join(root, path))
  return withImported([...loaded, ...RULE_FOLDERS.flatMap((folder) => rulesIn(join(root, folder)))], home).filter(
    (path) => isWithin(path, root) && !isPersonal(relativeToRoot(path, root)),
  )
}

/** What people wrote in some files. Neither a block nor a source of memory says anything here. */
const handWrittenIn = (paths: ReadonlyArray<string>, root: string, memoryFiles: ReadonlySet<string>): Array<ToldFile> =>
  paths
    .filter((path) => !memoryFiles.has(relativeToRoot(path, root)))
    .map((path) => ({
      path: relativeToRoot(path, root),
      text: Result.getOrUndefined(parseContents(contextTextOf(path), path))?.handWritten ?? '',
    }))

/** What people wrote in the files that agents load. */
export const readInstructions = (
  root: string,
  checkout: Checkout,
  memoryFiles: ReadonlySet<string>,
  home: string,
): string =>
  handWrittenIn(loadedFiles(root, checkout, home), root, memoryFiles)
    .map(({ text }) => text)
    .join('\n\n')

/** A Markdown file that a line links to, or names in a code span. */
const DOCUMENT = /\]\((?!\w+:)<?([^)\s#>]+\.mdx?)[^)]*\)|`([^`\s]+\.mdx?)`/gi
/** Where hosts look for a repository's skills. repolore's own tells nothing about the repository. */
const SKILL = /(?:^|\/)\.\w+\/skills\/(?!repolore\/)/

const SUBAGENT_FOLDERS = ['.claude/agents', '.github/agents', '.gemini/agents', '.cursor/agents']

/** All that agents are told: the files that they load, then skills, subagents' briefs and the documents that they are pointed to. */
export const readToldFiles = (
  root: string,
  checkout: Checkout,
  memoryFiles: ReadonlySet<string>,
  home: string,
): Array<ToldFile> => {
  const loaded = handWrittenIn(loadedFiles(root, checkout, home), root, memoryFiles)
  const linked = loaded.flatMap(({ path, text }) =>
    [...text.matchAll(DOCUMENT)].flatMap(([, link, named = percentDecode(link ?? '')]) => [
      posix.join(posix.dirname(path), named),
      posix.join('.', named),
    ]),
  )
  const skills = checkout.findFiles('SKILL.md').filter((path) => SKILL.test(path) && !NOT_LOADED.test(path))
  const subagents = SUBAGENT_FOLDERS.flatMap((folder) => rulesIn(join(root, folder))).map((path) =>
    relativeToRoot(path, root),
  )
  const onDemand = [...new Set([...skills, ...subagents, ...linked])]
    .filter((path) => checkout.findFiles(path).includes(path))
    // A tracked link may lead out of the repository.
    .flatMap((path) =>
      Result.getOrElse(
        Result.try(() => [realpathSync.native(join(root, path))]),
        () => [],
      ),
    )
    .filter(
      (path) =>
        isWithin(path, root) && !isWithin(path, join(root, '.git')) && !checkout.isIgnored(relativeToRoot(path, root)),
    )
  return [...loaded, ...handWrittenIn(onDemand, root, memoryFiles)]
}
