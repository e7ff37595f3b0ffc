// Claude Code names a project's folder by a lossy slug of its path: `a-b` and `a/b` give one, and so do any two names with
// as many letters beyond ASCII. The folders in which its sessions were started tell whose notes lie there.

import { existsSync } from 'node:fs'
import { basename, join } from 'node:path'
import { Option, Result, Schema } from 'effect'
import { entriesLike, headOf, isOwnFolder, textIfPresent } from '../../markdown/places.ts'
import type { Site } from '../../markdown/store.ts'

/** Past this length Claude Code cuts a slug, and adds a hash. */
export const SLUG_LENGTH = 200

/** The names that a project's folder may have, before they are cut. On macOS, accents are composed first. */
export const slugsOf = (path: string): Array<string> => [
  ...new Set([path, path.normalize('NFC')].map((form) => form.replace(/[^a-zA-Z0-9]/g, '-'))),
]

/** Whose sessions use a project's folder. */
export interface Users {
  readonly isUsedHere: boolean
  /** The paths of other projects. */
  readonly others: ReadonlyArray<string>
}

const TRANSCRIPT_HEAD_BYTES = 65_536
const WORKING_FOLDER = /"cwd": ?("(?:[^"\\]|\\.)*")/

const decodeString = Schema.decodeUnknownOption(Schema.fromJsonString(Schema.String))
const decodeState = Schema.decodeUnknownOption(
  Schema.fromJsonString(Schema.Struct({ projects: Schema.Record(Schema.String, Schema.Unknown) })),
)

/** Where a session was started. Nothing else of its transcript is read. */
const startOf = (transcript: string): Array<string> =>
  Option.toArray(decodeString(WORKING_FOLDER.exec(headOf(transcript, TRANSCRIPT_HEAD_BYTES))?.[1]))

/** The folders in which Claude Code has been started. Transcripts are deleted after 30 days, and this list is not. */
const knownProjects = ({ host }: Site): Array<string> => {
  const path = join(host.env.CLAUDE_CONFIG_DIR || host.home, '.claude.json')
  const state = decodeState(Result.getOrUndefined(Result.try(() => textIfPresent(path))))
  return Option.toArray(state).flatMap(({ projects }) => Object.keys(projects))
}

const usersAmong = (paths: ReadonlyArray<string>, folder: string, site: Site): Users => {
  // A store that was carried over from a moved repository names the old place, whose slug is another.
  const slug = basename(folder).slice(0, SLUG_LENGTH)
  const users = [...new Set(paths)].filter((path) => slugsOf(path).some((own) => own.slice(0, SLUG_LENGTH) === slug))
  const others = users.filter((path) => !isOwnFolder(path, site))
  return { isUsedHere: others.length < users.length, others }
}

/** Who uses a project's folder, going by the transcripts in some folder. */
export const usersByTranscripts = (transcripts: string, folder: string, site: Site): Users =>
  usersAmong(entriesLike(/\.jsonl$/, transcripts).flatMap(startOf), folder, site)

/** Who uses a project's folder, going by its transcripts and by the projects that Claude Code lists. */
export const usersOf = (folder: string, site: Site): Users => {
  const started = entriesLike(/\.jsonl$/, folder).flatMap(startOf)
  // A listed path that is gone may be this repository's earlier name. The hash after a cut slug tells projects apart.
  const listed = knownProjects(site).filter(
    (path) => slugsOf(path).includes(basename(folder)) && (existsSync(path) || isOwnFolder(path, site)),
  )
  return usersAmong([...started, ...listed], folder, site)
}

/** Who started one session of a project's folder. Nobody did, if its transcript is gone. */
export const usersOfSession = (session: string, folder: string, site: Site): Users =>
  usersAmong(startOf(join(folder, `${basename(session)}.jsonl`)), folder, site)
