import { join } from 'node:path'
import type { Checkout } from '@repolore/core'
import { isWithin, relativeToRoot, walkFolder } from '@repolore/core/internal'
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

/** What people wrote in those files. A personal file tells the team nothing, and neither a block nor a source says anything here. */
export const readInstructions = (
  root: string,
  checkout: Checkout,
  memoryFiles: ReadonlySet<string>,
  home: string,
): string =>
  loadedFiles(root, checkout, home)
    .filter((path) => !memoryFiles.has(relativeToRoot(path, root)))
    .map((path) => Result.getOrUndefined(parseContents(contextTextOf(path), path))?.handWritten ?? '')
    .join('\n\n')
