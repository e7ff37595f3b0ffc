import { existsSync } from 'node:fs'
import { dirname, isAbsolute, join } from 'node:path'
import { type Host, Reporter } from '@repolore/core'
import { expandHome, isWithin } from '@repolore/core/internal'
import { parseFrontMatter, textField } from '@repolore/markdown/internal'
import { trackedFiles } from '@repolore/repository/internal'
import { Effect } from 'effect'
import { parse } from 'jsonc-parser'
import { parseAgentNote } from '../../markdown/agent-note.ts'
import { entriesLike, inCheckout, textIfPresent } from '../../markdown/places.ts'
import type { Found, Note, Site, Store } from '../../markdown/store.ts'
import { SLUG_LENGTH, slugOf, usersOf, usersOfSession } from './sharing.ts'

const IN_REPOSITORY = ['agent-memory', 'agent-memory-local', 'memory']

const projectFolders = (projects: string, site: Site): Array<string> =>
  [...new Set(site.checkouts.map(slugOf))].flatMap((slug) =>
    slug.length > SLUG_LENGTH
      ? entriesLike(new RegExp(`^${slug.slice(0, SLUG_LENGTH)}-`), projects)
      : join(projects, slug),
  )

/** The memory in a project's folder. If another project writes there too, the place proves nothing about a note. */
const memoryIn = Effect.fnUntraced(function* (folder: string, site: Site): Effect.fn.Return<Array<Found>> {
  const memory = join(folder, 'memory')
  if (!existsSync(memory)) return []
  const { isUsedHere, others } = usersOf(folder, site)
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
    return [
      ...inProjects.flat(),
      ...IN_REPOSITORY.flatMap((name) => inCheckout(site, '.claude', name)),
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
