import { join } from 'node:path'
import { expandHome, isWithin } from '@repolore/core/internal'
import { remoteUrlsOf } from '@repolore/repository/internal'
import { headOf, isOwnFolder } from '../../markdown/places.ts'
import type { Site } from '../../markdown/store.ts'

// Codex keeps one store for all repositories, and says in which folder each part was learnt.

const PATH_START = /(?<=cwd=|\band |\bor |\bplus |, |[`'"])(?=[`'"]?(?:\/|~\/|\\\\|[A-Za-z]:[\\/]))/
const PATH_END = /[;,`'"]|\)?$| \(| (?:and|or|plus|with) /
const WORKTREE = /[\\/]\.?codex[\\/]worktrees[\\/]/i
const SESSION_HEAD_BYTES = 1 << 18

/** A remote's address, without what differs between its SSH and its HTTPS form. */
const remoteOf = (url: string): string =>
  url
    .toLowerCase()
    .replace(/^\w+:\/\/|[^/@]*@|\.git\/?$|\/$/g, '')
    .replace(':', '/')

/** The app deletes its worktrees, so only a session's first line still tells which repository one was of. */
const isOwnSession = (text: string, { repository }: Site): boolean => {
  const own = repository ? remoteUrlsOf(repository).map(remoteOf) : []
  return [...text.matchAll(/rollout_path[=:] ?(.+?\.jsonl)/g)].slice(0, 3).some(([, path = '']) => {
    const url = /"repository_url":"([^"]+)"/.exec(headOf(path, SESSION_HEAD_BYTES))?.[1]
    return url !== undefined && own.includes(remoteOf(url))
  })
}

/** Whether all, some or none of the folders in a line are this repository's. A model writes it, so it may be prose. */
export const shareOfFolders = (line: string, text: string, site: Site): 'all' | 'some' | 'none' => {
  const folders = line
    .replace(/;? *reuse_rule=.*/, '')
    .split(PATH_START)
    .slice(1)
    .map(
      (part) =>
        part
          .replace(/^[`'"]/, '')
          .split(PATH_END, 1)[0]
          ?.trim() ?? '',
    )
    .filter(Boolean)
  const isInWorktree = (folder: string): boolean =>
    WORKTREE.test(folder) ||
    (site.host.env.CODEX_HOME !== undefined && isWithin(folder, join(site.host.env.CODEX_HOME, 'worktrees')))
  const own = folders.filter(
    (folder) =>
      isOwnFolder(expandHome(folder, site.host.home), site) || (isInWorktree(folder) && isOwnSession(text, site)),
  )
  return own.length === 0 ? 'none' : own.length === folders.length ? 'all' : 'some'
}
