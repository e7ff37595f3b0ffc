// Searching every version of every file for a name takes minutes in a large repository. What a line names was most
// likely there when the line was written, so this finds the commits of those days.

import { posix } from 'node:path'
import { contextFiles } from '@repolore/core/internal'
import { Effect } from 'effect'
import { gitList } from '../git.ts'
import { inGroups, outputOf } from './changes.ts'
import { DEPTH, PLAIN, revisionOf, type Sought } from './departure.ts'
import { readMoves } from './paths.ts'

const MOST_COMMITS = '--max-count=1000'
/** So many commits that added a file are asked whether they renamed it. */
const MOST_CREATIONS = 8
const WORD = /[\w$]+/g
/** Text moves between these, as when CLAUDE.md becomes an import of AGENTS.md. */
const SIBLINGS = contextFiles(({ place }) => place === 'folder')

/** A name, and the commits whose trees may hold it, the most likely first. */
export interface Lead {
  readonly name: string
  readonly commits: ReadonlyArray<string>
}

/** What commits did to some files, newest first. Each entry starts with the commit's id and its parents'. */
const logOf = Effect.fnUntraced(function* (root: string, files: ReadonlyArray<string>, from: string) {
  const flags = [MOST_COMMITS, '--no-show-signature', '--format=%x01%H %P', '-p', '-U0', '--no-renames', ...PLAIN]
  const logs = yield* Effect.forEach(inGroups(files), (group) =>
    outputOf(root, '--literal-pathspecs', 'log', ...flags, from, '--', ...group),
  )
  return logs.flatMap((log) => log.split('\x01'))
})

/** The same, and on through the files' earlier names. git's `--follow` takes only one file. */
const followedLogOf = Effect.fnUntraced(function* (root: string, files: ReadonlyArray<string>) {
  const entries = yield* logOf(root, files, 'HEAD')
  const names = new Set(files)
  const isCreation = (entry: string): boolean => /^\w+ \w/.test(entry) && entry.includes('\nnew file mode ')
  // The oldest come first, since a later one seldom holds a first mention.
  const creations = entries.filter(isCreation).reverse()
  for (let asked = 0; asked < MOST_CREATIONS && creations.length > 0; asked++) {
    const commit = revisionOf(creations.shift() ?? '')
    const earlier = [...(yield* readMoves(root, commit))].flatMap(([from, to]) =>
      names.has(to) && !names.has(from) ? from : [],
    )
    const older = yield* logOf(root, earlier, `${commit}^`)
    for (const name of earlier) names.add(name)
    for (const entry of older) entries.push(entry)
    creations.unshift(...older.filter(isCreation))
  }
  return entries
})

/** For each of some names, the oldest commit that wrote it in one of some files, and that commit's parent. */
const firstMentions = Effect.fnUntraced(function* (root: string, files: ReadonlyArray<string>, names: Array<string>) {
  const withSiblings = [...new Set(files)].flatMap((file) =>
    SIBLINGS.includes(posix.basename(file)) ? SIBLINGS.map((name) => posix.join(posix.dirname(file), name)) : file,
  )
  // A dependency's name has several words, and prose may give it a capital.
  const keyOf = (name: string): string => name.toLowerCase().match(WORD)?.at(-1) ?? name
  const keys = new Set(names.map(keyOf))
  const commitsByKey = new Map<string, Array<string>>()
  for (const entry of yield* followedLogOf(root, withSiblings)) {
    const commits = /^(\w+) (\w*)/.exec(entry)?.slice(1) ?? []
    for (const word of entry.toLowerCase().match(WORD) ?? []) if (keys.has(word)) commitsByKey.set(word, commits)
  }
  return new Map(names.map((name) => [name, commitsByKey.get(keyOf(name)) ?? []]))
})

/** For each name, the commits around its first mention and around the day of its statement, and then the newest. */
export const findLeads = Effect.fnUntraced(function* (
  root: string,
  sought: ReadonlyArray<Sought>,
): Effect.fn.Return<Map<Sought, Lead>> {
  if (sought.length === 0) return new Map()
  const files = sought.flatMap(({ file }) => file ?? [])
  const names = sought.map(({ name }) => name)
  const mentions = yield* firstMentions(root, files, names)
  const log = yield* gitList(root, 'log', DEPTH, '--first-parent', '--no-show-signature', '--format=%H %as')
  const days = log.map((entry) => entry.split(' '))
  return new Map(
    sought.map((thing) => {
      const { name, date } = thing
      const then = date && (days.find(([, day = '']) => day < date) ?? days.at(-1))?.[0]
      const commits = [...(mentions.get(name) ?? []), then, days[0]?.[0]].flatMap((commit) => commit || [])
      return [thing, { name, commits }]
    }),
  )
})
