import { basename, isAbsolute, join } from 'node:path'
import type { Host } from '@repolore/core'
import { expandHome, isWithin } from '@repolore/core/internal'
import { trackedFiles } from '@repolore/repository/internal'
import { Effect } from 'effect'
import { parse } from 'jsonc-parser'
import { parseAgentNote } from '../../markdown/agent-note.ts'
import { entriesLike, headOf, inCheckout, isOwnFolder, textIfPresent } from '../../markdown/places.ts'
import type { Site, Store } from '../../markdown/store.ts'

/** Past this length Claude Code cuts a slug, and adds a hash. */
const SLUG_LENGTH = 200
const IN_REPOSITORY = ['agent-memory', 'agent-memory-local', 'memory']

const slugOf = (path: string): string => path.replace(/[^a-zA-Z0-9]/g, '-')

/** `a-b` and `a/b` have one slug, so the folder that a session was started in decides. Nothing else of a transcript is read. */
const isAnothers = (folder: string, site: Site): boolean => {
  const started = entriesLike(/\.jsonl$/, folder)
    .slice(0, 3)
    .flatMap((path) => /"cwd":"([^"]*)"/.exec(headOf(path, 65_536))?.[1]?.replaceAll('\\\\', '\\') ?? [])
    // A store that was carried over from a moved repository names the old place.
    .filter((cwd) => basename(folder).startsWith(slugOf(cwd).slice(0, SLUG_LENGTH)))
  return started.length > 0 && !started.some((cwd) => isOwnFolder(cwd, site))
}

const projectFolders = (projects: string, site: Site): Array<string> =>
  site.checkouts
    .map(slugOf)
    .flatMap((slug) =>
      slug.length > SLUG_LENGTH
        ? entriesLike(new RegExp(`^${slug.slice(0, SLUG_LENGTH)}-`), projects)
        : join(projects, slug),
    )
    .filter((folder) => !isAnothers(folder, site))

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
    return [
      ...projectFolders(join(config, 'projects'), site).map((folder) => join(folder, 'memory')),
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
  parse: parseAgentNote,
}
