import { basename, dirname, isAbsolute, join } from 'node:path'
import { type Host, Reporter } from '@repolore/core'
import { expandHome, isWithin } from '@repolore/core/internal'
import { parseFrontMatter, textField } from '@repolore/markdown/internal'
import { trackedFiles } from '@repolore/repository/internal'
import { Effect } from 'effect'
import { parse } from 'jsonc-parser'
import { parseAgentNote } from '../../markdown/agent-note.ts'
import { entriesOf, inCheckout, inSubfolders, textIfPresent } from '../../markdown/places.ts'
import type { Found, Note, Site, Store } from '../../markdown/store.ts'
import { SLUG_LENGTH, slugsOf, usersOf, usersOfSession } from './sharing.ts'

const IN_REPOSITORY = ['agent-memory', 'agent-memory-local', 'memory']

/** How the slug of a worktree that Claude Code made goes on from that of its checkout. */
const OWN_WORKTREE = '--claude-worktrees-'

/** A folder of `projects` that may be this repository's. */
interface ProjectFolder {
  readonly path: string
  /** Its name shows that. The name for a folder inside a checkout does not: `app/old` and `app-old` give the same. */
  readonly isNamedAfterIt: boolean
}

/** The folders of the checkouts, and of what lies or lay inside them, such as a worktree that was since removed. */
const projectFolders = (projects: string, { checkouts }: Site): Array<ProjectFolder> => {
  const slugs = checkouts.flatMap(slugsOf)
  const isOf = (name: string, slug: string): boolean =>
    slug.length > SLUG_LENGTH ? name.startsWith(`${slug.slice(0, SLUG_LENGTH)}-`) : name.startsWith(slug + OWN_WORKTREE)
  const named = [
    ...slugs.map((slug) => join(projects, slug)),
    ...entriesOf(projects).filter((path) => slugs.some((slug) => isOf(basename(path), slug))),
  ]
  const inside = entriesOf(projects).filter((path) => slugs.some((slug) => basename(path).startsWith(`${slug}-`)))
  return [...new Set([...named, ...inside])].map((path) => ({ path, isNamedAfterIt: named.includes(path) }))
}

/** The memory in a project's folder. If another project writes there too, the place proves nothing about a note. */
const memoryIn = Effect.fnUntraced(function* (
  { path, isNamedAfterIt }: ProjectFolder,
  site: Site,
): Effect.fn.Return<Array<Found>> {
  const memory = join(path, 'memory')
  if (entriesOf(memory).length === 0) return []
  const { isUsedHere, others } = usersOf(path, site)
  if (!isNamedAfterIt && !isUsedHere) return []
  if (others.length === 0) return [memory]
  const { warn } = yield* Reporter
  const effect = isUsedHere
    ? 'A note there counts only if a session of this repository wrote it, or it names what this repository has.'
    : 'It has no session of this repository, so those notes are left out.'
  warn(
    `Claude Code keeps the memory of ${others.join(' and ')} in the same folder, ${memory}. ${effect} ` +
      'To part them, set autoMemoryDirectory in .claude/settings.local.json.',
  )
  return isUsedHere ? [{ pooled: memory }] : []
})

/** Reads a note. One that names the session that wrote it belongs to the project in which that was started. */
const parseOwnNote = (path: string, text: string, site: Site): Array<Note> => {
  const { fields } = parseFrontMatter(text)
  const session =
    textField(fields, 'originsessionid') ??
    textField(new Map(Object.entries(fields.get('metadata') ?? {})), 'originSessionId')
  const notes = parseAgentNote(path, text)
  if (!session || !site.repository) return notes
  const folder = dirname(dirname(path))
  const { isUsedHere, others } = usersOfSession(session, folder, site)
  if (isUsedHere) return notes.map((note) => ({ ...note, belongs: true }))
  return others.length > 0 ? notes.map((note) => ({ ...note, belongs: false, isForeign: true })) : notes
}

const movedBy = (settings: string, { home }: Host): Array<string> => {
  const folder = parse(textIfPresent(settings) ?? '')?.autoMemoryDirectory
  return typeof folder === 'string' ? [expandHome(folder, home)].filter((path) => isAbsolute(path)) : []
}

/** Claude Code's auto memory, and that of its subagents. */
export const claudeStore: Store = {
  kind: 'claude',
  isRoot: (path) =>
    // Qwen Code lays its folders out alike.
    !/[\\/]\.qwen[\\/]/.test(path) &&
    /[\\/](?:projects[\\/](?:-|[A-Za-z]--)[^\\/]*[\\/]memory|\.claude[\\/](?:memory|MEMORY\.md|agent-memory(?:-local)?))$/.test(
      path,
    ),
  find: Effect.fnUntraced(function* (site) {
    const { host, repository } = site
    if (!repository) return []
    const { CLAUDE_CONFIG_DIR: moved, CLAUDE_CODE_PROJECT_DIR_NAME: named } = host.env
    const config = moved || join(host.home, '.claude')
    const [shared = '', local = ''] = ['settings.json', 'settings.local.json'].map((name) =>
      join(repository.root, '.claude', name),
    )
    const byLocal = movedBy(local, host)
    // A setting that came with the clone may name only a folder of the clone.
    const isLocalCloned =
      byLocal.length > 0 && (yield* trackedFiles(repository, ':(icase).claude/settings.local.json')).length > 0
    const isInside = (path: string): boolean => isWithin(path, repository.root)
    const folders = projectFolders(join(config, 'projects'), site)
    const inProjects = yield* Effect.forEach(folders, (folder) => memoryIn(folder, site))
    const nested = yield* inSubfolders(site, '.claude')
    return [
      ...inProjects.flat(),
      ...IN_REPOSITORY.flatMap((name) => inCheckout(site, '.claude', name)),
      ...IN_REPOSITORY.flatMap((name) => nested.map((folder) => join(folder, name))),
      ...movedBy(shared, host).filter(isInside),
      ...byLocal.filter((path) => !isLocalCloned || isInside(path)),
      ...[
        ...movedBy(join(config, 'settings.json'), host),
        ...(moved && named ? [join(config, 'projects', named, 'memory')] : []),
        join(config, 'agent-memory'),
      ].map((pooled) => ({ pooled })),
    ]
  }),
  parse: parseOwnNote,
}
