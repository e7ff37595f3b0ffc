import { expandHome } from '@repolore/core/internal'
import { isOwnFolder } from '../../markdown/places.ts'
import type { Site } from '../../markdown/store.ts'
import { hasOwnRemote, isAppWorktree, sessionAt } from './sessions.ts'

// Codex keeps one store for all repositories, and says in which folder each part was learnt.

const PATH_START = /(?<=cwd=|\band |\bor |\bplus |, |[`'"])(?=[`'"]?(?:\/|~\/|\\\\|[A-Za-z]:[\\/]))/
const PATH_END = /[;,`'"]|\)?$| \(| (?:and|or|plus|with) /
const TRANSCRIPTS_ASKED = 3

/** Whether a folder is this repository's. For a worktree of the app, the sessions that a text cites tell. */
export const isOwnCitedFolder = (folder: string, text: string, site: Site): boolean =>
  isOwnFolder(expandHome(folder, site.host.home), site) ||
  (isAppWorktree(folder, site) &&
    [...text.matchAll(/rollout_path[=:] ?(.+?\.jsonl)/g)]
      .slice(0, TRANSCRIPTS_ASKED)
      .some(([, path = '']) => hasOwnRemote(sessionAt(path), site)))

/** Whether all, some or none of the folders in a line are this repository's. A model writes it, so it may be prose. */
export const shareOfFolders = (line: string, text: string, site: Site): 'all' | 'some' | 'none' => {
  // A checkout's own path may hold what ends a path in prose, as "Tom and Jerry" or "app (copy)" does.
  const checkouts = site.checkouts.toSorted((a, b) => b.length - a.length)
  const shield = (rest: string, checkout: string, at: number): string => rest.replaceAll(checkout, `/\0${at}\0`)
  const restore = (rest: string, checkout: string, at: number): string => rest.replaceAll(`/\0${at}\0`, () => checkout)
  const folders = checkouts
    .reduce(shield, line.replace(/;? *reuse_rule=.*/, ''))
    .split(PATH_START)
    .slice(1)
    .map((part) => part.replace(/^[`'"]/, '').split(PATH_END, 1)[0] ?? '')
    .map((part) => checkouts.reduce(restore, part.trim()))
    .filter(Boolean)
  const own = folders.filter((folder) => isOwnCitedFolder(folder, text, site))
  return own.length === 0 ? 'none' : own.length === folders.length ? 'all' : 'some'
}
