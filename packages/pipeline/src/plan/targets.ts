import { existsSync, realpathSync } from 'node:fs'
import { join, posix } from 'node:path'
import { BadOption, type Checkout, Host, ReadFailed, type RepoloreError, Reporter } from '@repolore/core'
import { AGENTS_FILE, CLAUDE_FILE, contextFiles, ownerOf, relativeToRoot } from '@repolore/core/internal'
import type { Repository } from '@repolore/repository'
import { ancestorText } from '@repolore/repository/internal'
import { type ContextFile, readContextFile, type Target } from '@repolore/splice'
import { conflictLines, withImported, withMergedBlock } from '@repolore/splice/internal'
import { Effect } from 'effect'
import picomatch from 'picomatch'
import type { Project } from '../settings/project.ts'

/** Asks for one block a package. */
export interface WorkspaceOptions {
  /** Names, folders or globs of the packages to sync. With none, the working folder decides. */
  readonly filters?: ReadonlyArray<string> | undefined
  /** Syncs the root and every package, whatever the working folder. */
  readonly isWhole?: boolean | undefined
  /** Also moves the facts of the root's block to their packages. */
  readonly movesFacts?: boolean | undefined
}

/** A context file, and the package that it speaks for. */
export interface TargetFile {
  /** `.` for the root. */
  readonly dir: string
  readonly file: ContextFile
  /** Whether this run may change it. The others are read so that no fact is repeated. */
  readonly isOpen: boolean
  /** Another target's file that it imports, or will import once it is made. New facts go only there. */
  readonly importsTarget?: ContextFile | undefined
}

/** One target's files: the root's and the packages'. A fact stands in one of them at most. */
export interface TargetFiles {
  readonly members: ReadonlyArray<TargetFile>
  /** The packages that new facts may go to. In a plain sync there is no such list, and all go to the root. */
  readonly homes: ReadonlyArray<string> | undefined
  readonly movesFacts?: boolean | undefined
}

/** The files of all targets. */
export const filesOf = (targets: ReadonlyArray<TargetFiles>): Array<ContextFile> =>
  targets.flatMap(({ members }) => members.map(({ file }) => file))

const openFolders = (
  { cwd, repository }: Project,
  { packages }: Checkout,
  workspace?: WorkspaceOptions,
): Effect.Effect<Array<string>, BadOption> => {
  if (!workspace) return Effect.succeed(['.'])
  if (!workspace.filters?.length) {
    const here = ownerOf(packages)(relativeToRoot(realpathSync.native(cwd), repository.root))
    return Effect.succeed(here === '.' || workspace.isWhole ? ['.', ...packages.map(({ dir }) => dir)] : [here])
  }
  const select = (filter: string): Effect.Effect<Array<string>, BadOption> => {
    const matches = picomatch(filter.replaceAll('\\', '/').replace(/\/+$/, '') || '/', { nocase: true })
    const dirs = packages
      .filter(({ dir, names }) => [dir, ...names].some((name) => name === filter || matches(name)))
      .map(({ dir }) => dir)
    const remedy = `The packages are: ${packages.map(({ names }) => names[0]).join(', ') || 'none'}.`
    return dirs.length > 0
      ? Effect.succeed(dirs)
      : Effect.fail(new BadOption({ message: `No package matches --filter ${filter}.`, remedy }))
  }
  return Effect.map(Effect.forEach(workspace.filters, select), (dirs) => dirs.flat())
}

const readMerged = Effect.fnUntraced(function* (repository: Repository, path: string) {
  const file = yield* readContextFile(repository.root, path)
  if (conflictLines(file).length === 0) return file
  ;(yield* Reporter).note(
    `The block in ${path} has a merge conflict. It is read as both sides' additions, without what either side deleted.`,
  )
  return yield* Effect.fromResult(
    withMergedBlock(file, yield* ancestorText(repository, relativeToRoot(file.realPath, repository.root))),
  )
})

/** The files whose own agent follows imports. Codex follows none, so AGENTS.md always holds its facts itself. */
const IMPORTERS = contextFiles(({ readers }) => readers.includes('claude') || readers.includes('gemini'))
const PERSONAL = contextFiles(({ place }) => place === 'personal')

/** Notes which targets import another in their folder, so that no agent loads a fact twice. */
const withImportsNoted = (targets: ReadonlyArray<TargetFiles>, home: string): Array<TargetFiles> => {
  const nameOf = ({ path }: ContextFile): string => posix.basename(path)
  const imports = (file: ContextFile, other: ContextFile): boolean =>
    file.exists
      ? withImported([file.realPath], home, true).includes(other.realPath)
      : nameOf(file) === CLAUDE_FILE && nameOf(other) === AGENTS_FILE
  const all = targets.flatMap(({ members }) => members).filter(({ isOpen }) => isOpen)
  const importedBy = new Map<TargetFile, ContextFile>()
  for (const member of all.filter(({ file }) => IMPORTERS.includes(nameOf(file)))) {
    // Of two files that import each other, one must keep the facts.
    const others = all.filter((other) => other !== member && other.dir === member.dir && !importedBy.has(other))
    const imported = others.find(({ file }) => !PERSONAL.includes(nameOf(file)) && imports(member.file, file))
    if (imported) importedBy.set(member, imported.file)
  }
  return targets.map((target) => ({
    ...target,
    members: target.members.map((member) => ({ ...member, importsTarget: importedBy.get(member) })),
  }))
}

/** Reads every context file that bears on a run. Two names for one file, as with a linked CLAUDE.md, count once. */
export const readTargets = Effect.fn('readTargets')(function* (
  project: Project,
  checkout: Checkout,
  workspace?: WorkspaceOptions,
): Effect.fn.Return<Array<TargetFiles>, RepoloreError> {
  const { root } = project.repository
  const reporter = yield* Reporter
  const open = new Set(yield* openFolders(project, checkout, workspace))
  if (workspace?.movesFacts) open.add('.')
  const seen = new Set<string>()
  const isOwn = (dir: string): boolean => !checkout.isIgnored(dir) && !existsSync(join(root, dir, '.git'))
  const packageDirs = checkout.packages.map(({ dir }) => dir).filter(isOwn)

  const readTarget = Effect.fnUntraced(function* (target: Target) {
    const members: Array<TargetFile> = []
    // Copilot reads its file at the root only.
    for (const dir of ['.', ...(target.includes('/') ? [] : packageDirs)]) {
      const path = posix.join(dir, target)
      if (open.has(dir) && checkout.unseen?.has(path))
        return yield* new ReadFailed({
          message: `${path} is tracked, but this sparse checkout leaves it out, so writing it would replace its text.`,
          remedy: `Run \`git sparse-checkout add ${posix.dirname(path)}\`, or choose another --target.`,
        })
      if (!open.has(dir) && !existsSync(join(root, path))) continue
      const file = yield* Effect.catch(readMerged(project.repository, path), (error) =>
        open.has(dir)
          ? Effect.fail(error)
          : Effect.as(
              Effect.sync(() => reporter.warn(error.message)),
              undefined,
            ),
      )
      if (!file) continue
      members.push({ dir, file, isOpen: open.has(dir) && !seen.has(file.realPath) })
      seen.add(file.realPath)
    }
    return {
      members,
      homes: workspace && !target.includes('/') ? packageDirs : undefined,
      movesFacts: workspace?.movesFacts,
    }
  })
  return withImportsNoted(yield* Effect.forEach(project.targets, readTarget), (yield* Host).home)
})
