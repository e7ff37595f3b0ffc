import { realpathSync } from 'node:fs'
import { join, posix } from 'node:path'
import { unescape as percentDecode } from 'node:querystring'
import type { Checkout } from '@repolore/core'
import {
  BRIEF_FOLDERS,
  contextFiles,
  isWithin,
  RULE_FOLDERS,
  relativeToRoot,
  ruleFolderOf,
  walkFolder,
} from '@repolore/core/internal'
import type { ToldFile } from '@repolore/curator/internal'
import { blankFrontMatter, readMarkdown } from '@repolore/markdown/internal'
import { type ContextFile, parseContents } from '@repolore/splice'
import { contextTextOf, withImported } from '@repolore/splice/internal'
import { Result } from 'effect'

const IN_ANY_FOLDER = contextFiles(({ place }) => place === 'folder')
const AT_THE_ROOT = contextFiles(({ place }) => place === 'root')
/** A context file there is a sample, another project's, or that of another checkout. */
const NOT_LOADED = /(?:^|\/)(?:node_modules|vendor|third_party|fixtures?|testdata|templates?|\.claude\/worktrees)\//i

/** Where hosts look for a repository's skills. repolore's own tells nothing about the repository. */
const SKILL = /(?:^|\/)\.\w+\/skills\/(?!repolore\/)/

const rulesIn = (folder: string): Array<string> =>
  Result.getOrElse(
    Result.try(() => walkFolder(folder, { isWanted: (name) => /\.(?:mdc?|txt)$/i.test(name), onSkip: () => {} }).files),
    () => [],
  )

/** Where agents look for context files, from the root. Some of these may not exist. */
export const contextPaths = (checkout: Checkout): Array<string> => {
  const nested = IN_ANY_FOLDER.flatMap(checkout.findFiles).filter((path) => !NOT_LOADED.test(path) && !SKILL.test(path))
  return [...new Set([...IN_ANY_FOLDER, ...AT_THE_ROOT, ...nested])]
}

/** The root's rule folders, and those further down that hold a tracked file. */
const ruleFolders = ({ paths = [] }: Checkout): Array<string> => {
  const tracked = new Set(paths.flatMap((path) => ruleFolderOf(path)?.folder ?? []))
  return [...new Set([...RULE_FOLDERS, ...tracked])].filter((folder) => !NOT_LOADED.test(folder))
}

/** Every file inside the repository that agents load: nested context files, rule files, and what those import. Git-ignored ones are personal. */
export const loadedFiles = (root: string, checkout: Checkout, home: string): Array<string> => {
  const isPersonal = (path: string): boolean =>
    !IN_ANY_FOLDER.includes(path) && checkout.isIgnored(path) && !checkout.findFiles(path).includes(path)
  const loaded = contextPaths(checkout).map((path) => join(root, path))
  const rules = ruleFolders(checkout).flatMap((folder) => rulesIn(join(root, folder)))
  return withImported([...loaded, ...rules], home).filter(
    (path) => isWithin(path, root) && !isPersonal(relativeToRoot(path, root)),
  )
}

/** What people wrote in some files. Neither a block nor a source of memory says anything here. */
const handWrittenIn = (
  paths: ReadonlyArray<string>,
  root: string,
  memoryFiles: ReadonlySet<string>,
  alreadyRead: ReadonlyArray<ContextFile> = [],
): Array<ToldFile> => {
  const known = new Map(alreadyRead.map((file) => [file.realPath, file]))
  return paths
    .filter((path) => !memoryFiles.has(relativeToRoot(path, root)))
    .map((path) => {
      const contents = known.get(path) ?? Result.getOrUndefined(parseContents(contextTextOf(path), path))
      return { path: relativeToRoot(path, root), text: contents?.handWritten ?? '' }
    })
}

/** What people wrote in the files that agents load. */
export const readInstructions = (
  root: string,
  checkout: Checkout,
  memoryFiles: ReadonlySet<string>,
  home: string,
  alreadyRead?: ReadonlyArray<ContextFile>,
): string =>
  handWrittenIn(loadedFiles(root, checkout, home), root, memoryFiles, alreadyRead)
    .map(({ text }) => text)
    .join('\n\n')

const DOCUMENT = /^(?!\w+:).+\.mdx?$/i
/** It lists what happened, and no agent reads it for how to work. */
const CHANGELOG = /(?:^|\/)(?:change[-_]?log|changes|history|news|release[-_]?notes)\.mdx?$/i

/** The Markdown files, other than changelogs, that a text links to or names in a code span. */
const documentsIn = (text: string): Array<string> => {
  const { links, codeSpans } = readMarkdown(text, { splitOversized: true })
  const linked = links.map(({ url }) => percentDecode(url.replace(/[#?].*/, '')))
  return [...linked, ...codeSpans.map((span) => span.text)].filter(
    (path) => DOCUMENT.test(path) && !CHANGELOG.test(path),
  )
}

/** All that agents are told: the files that they load, then skills, subagents' briefs, commands and the documents that they are pointed to. */
export const readToldFiles = (
  root: string,
  checkout: Checkout,
  memoryFiles: ReadonlySet<string>,
  home: string,
): Array<ToldFile> => {
  const loaded = handWrittenIn(loadedFiles(root, checkout, home), root, memoryFiles)
  const linked = loaded.flatMap(({ path, text }) =>
    documentsIn(text).flatMap((named) => [posix.join(posix.dirname(path), named), posix.join('.', named)]),
  )
  const skills = checkout.findFiles('SKILL.md').filter((path) => SKILL.test(path) && !NOT_LOADED.test(path))
  const briefs = BRIEF_FOLDERS.flatMap((folder) => rulesIn(join(root, folder))).map((path) =>
    relativeToRoot(path, root),
  )
  const onDemand = [...new Set([...skills, ...briefs, ...linked])]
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
  // The front matter of a skill or a subagent says when to use it, and nothing about the repository.
  const bodies = handWrittenIn(onDemand, root, memoryFiles).map(({ path, text }) => ({
    path,
    text: blankFrontMatter(text),
  }))
  return [...loaded, ...bodies]
}
