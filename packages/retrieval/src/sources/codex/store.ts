import { existsSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { isWithin, parseDate } from '@repolore/core/internal'
import { Result } from 'effect'
import { latest } from '../../dates.ts'
import { bodyOfLines } from '../../markdown/bodies.ts'
import { entriesLike, textIfPresent } from '../../markdown/places.ts'
import { withoutProfiles } from '../../markdown/profile-sections.ts'
import type { Note, Site, Store } from '../../markdown/store.ts'
import { UnknownFormat } from '../../markdown/store.ts'
import { isOwnCitedFolder, shareOfFolders } from './folders.ts'
import { codexHome } from './sessions.ts'

const INDEX = 'MEMORY.md'
const SUMMARIES = 'rollout_summaries'
/** Codex's own dividers. They count even in code, so that a fence left open cannot run on into a profile or another project. */
const SECTION = /^(?:(#{1,4}) +(.+)|([A-Z][\w ]{3,50}):)\s*$/
/** The other sections cite sessions, or hold the user's preferences, which are a profile. */
const KNOWLEDGE = /^(?:reusable knowledge|failures and how)/i
const PREFERENCES = /\bpreferences?\b|\bways of working\b/i
/** A line such as "Preference signals:" opens a section below every heading. */
const LEAD_DEPTH = 5
const TASK_GROUP = /^# Task Group\b/i
const HEADER = /^[a-z_]+: /
const TAGS = /(?: ?\[(?:Tasks? \d[^\]]*|ad-hoc note)\])+/g

/** The indexes of the lines in the sections that are wanted by their titles. */
const inSections = (lines: ReadonlyArray<string>, start: number, end: number): Array<number> => {
  const indexes: Array<number> = []
  for (let at = start, isWanted = false; at < end; at++) {
    const [, , heading, lead] = SECTION.exec(lines[at] ?? '') ?? []
    isWanted = (heading ?? lead) ? KNOWLEDGE.test(heading ?? lead ?? '') : isWanted
    if (isWanted) indexes.push(at)
  }
  return indexes
}

/** The indexes of a free account's lines, which is what the second format holds: all but the header and the preferences. */
const inAccount = (lines: ReadonlyArray<string>): Array<number> => {
  const indexes: Array<number> = []
  let cutDepth: number | undefined
  for (let at = lines.findIndex((line) => !HEADER.test(line)); at >= 0 && at < lines.length; at++) {
    const [section, marks, heading, lead] = SECTION.exec(lines[at] ?? '') ?? []
    const depth = marks?.length ?? LEAD_DEPTH
    if (section && depth <= (cutDepth ?? LEAD_DEPTH))
      cutDepth = PREFERENCES.test(heading ?? lead ?? '') ? depth : undefined
    if (cutDepth === undefined) indexes.push(at)
  }
  return indexes
}

const shareOf = (text: string, site: Site): ReturnType<typeof shareOfFolders> => {
  if (!site.repository) return 'some'
  const inProse = /^applies_to:.*/m.exec(text)?.[0]
  if (inProse) return shareOfFolders(inProse, text, site)
  // A summary's header is written by code, so it holds one path and nothing else.
  const folder = /^cwd: *(.*)/m.exec(text)?.[1]?.trim()
  return folder && isOwnCitedFolder(folder, text, site) ? 'all' : 'none'
}

/** One task group, or one session's summary, from its first line up to the next one's. */
const parsePart = (lines: ReadonlyArray<string>, start: number, end: number, site: Site): Array<Note> => {
  const text = lines.slice(start, end).join('\n')
  const share = shareOf(text, site)
  if (share === 'none') return []
  const known = inSections(lines, start, end)
  const isAccount = known.length === 0 && !TASK_GROUP.test(lines[start] ?? '')
  const body = isAccount
    ? bodyOfLines(withoutProfiles(text, 'agent-note').split('\n'), inAccount(lines))
    : bodyOfLines(lines, known)
  return [
    {
      genre: 'agent-note',
      title: /^# (?:Task Group: *)?(.*)/m.exec(text)?.[1] ?? '',
      created: latest([...text.matchAll(/updated_at[=:] ?(\S+)/g)].map(([, date = '']) => parseDate(date))),
      belongs: share === 'all',
      ...body,
    },
  ]
}

const parse: Store['parse'] = (path, text, site) => {
  const lines = text.replace(TAGS, '').split('\n')
  const isIndex = basename(path) === INDEX
  const starts = isIndex
    ? lines.flatMap((line, at) => (TASK_GROUP.test(line) ? at : []))
    : /^cwd:/m.test(text)
      ? [0]
      : []
  if (starts.length === 0 && /^\s*[-*] /m.test(text))
    throw new UnknownFormat(
      "it is not in a format of Codex's that repolore knows. Update repolore, or use --without codex",
    )
  return starts.flatMap((start, at) => parsePart(lines, start, starts[at + 1] ?? lines.length, site))
}

/** The index is the summaries merged, so those are read only where it is absent. */
const filesIn = (root: string): Array<string> =>
  existsSync(join(root, INDEX)) ? [join(root, INDEX)] : entriesLike(/\.md$/, join(root, SUMMARIES))

/** Codex's memories. */
export const codexStore: Store = {
  kind: 'codex',
  isRoot: (path) =>
    /^memories(?:_v2)?$/.test(basename(path)) &&
    (basename(dirname(path)) === '.codex' || existsSync(join(path, SUMMARIES))),
  find: (site) => {
    const isRelevant = (file: string): boolean =>
      Result.getOrElse(
        Result.try(() => parse(file, textIfPresent(file) ?? '', site).length > 0),
        // Reading it gives the warning.
        () => true,
      )
    const roots = site.repository ? entriesLike(/^memories(?:_v2)?$/, codexHome(site)) : []
    return roots.filter((root) => filesIn(root).some(isRelevant)).map((pooled) => ({ pooled }))
  },
  list: (root, path) => ({
    files:
      basename(dirname(path)) === SUMMARIES
        ? [path]
        : basename(path) === SUMMARIES
          ? entriesLike(/\.md$/, path)
          : filesIn(root).filter((file) => isWithin(file, path)),
    folders: [root, join(root, SUMMARIES)],
  }),
  parse,
}
