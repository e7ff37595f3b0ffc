// The first line of a Codex transcript tells where the session took place. Nothing else of it is used.

import { existsSync } from 'node:fs'
import { basename, join } from 'node:path'
import { isWithin, walkFolder } from '@repolore/core/internal'
import { remoteUrlsOf } from '@repolore/repository/internal'
import { Option, Result, Schema } from 'effect'
import { Decompress } from 'fzstd'
import { firstBytesOf, isOwnFolder } from '../../markdown/places.ts'
import type { Site } from '../../markdown/store.ts'

/** Where a session took place. */
export interface Session {
  readonly folder: string | undefined
  readonly remote: string | undefined
}

/** The first line holds the agent's instructions too, and a compressed file gives nothing before its first block ends. */
const HEAD_BYTES = 1 << 18
const WORKTREE = /[\\/]\.?codex[\\/]worktrees[\\/]/i
const TRANSCRIPT = /^rollout-\d{4}-\d\d-\d\dT[\d-]{8}-(.+)\.jsonl(?:\.zst)?$/
const [FOLDER, REMOTE] = [/"cwd": ?("(?:[^"\\]|\\.)*")/, /"repository_url": ?("(?:[^"\\]|\\.)*")/]

const decodeString = Schema.decodeUnknownOption(Schema.fromJsonString(Schema.String))

/** Codex's own folder. */
export const codexHome = ({ host }: Site): string => host.env.CODEX_HOME || join(host.home, '.codex')

/** The start of what some bytes unpack to. They are fed in small steps, because a little of them may unpack to much. */
const unpackHead = (packed: Buffer): Buffer => {
  const blocks: Array<Uint8Array> = []
  const stream = new Decompress((block) => void blocks.push(block))
  const step = 4096
  for (let at = 0; at < packed.length && !blocks.some((block) => block.includes(0x0a)); at += step)
    stream.push(packed.subarray(at, at + step))
  return Buffer.concat(blocks)
}

/** Where the session of a transcript took place. Codex compresses old transcripts. One that is gone or damaged tells nothing. */
export const sessionAt = (transcript: string): Session => {
  const path = existsSync(transcript) ? transcript : `${transcript}.zst`
  const bytes = firstBytesOf(path, HEAD_BYTES)
  const head = path.endsWith('.zst') ? Result.getOrUndefined(Result.try(() => unpackHead(bytes))) : bytes
  const [line = ''] = head?.toString().split('\n', 1) ?? []
  const textAt = (key: RegExp): string | undefined => Option.getOrUndefined(decodeString(key.exec(line)?.[1]))
  return { folder: textAt(FOLDER), remote: textAt(REMOTE) }
}

/** The paths of all transcripts, by the ids of their sessions. */
export const findTranscripts = (site: Site): Map<string, string> => {
  const folders = ['sessions', 'archived_sessions'].map((name) => join(codexHome(site), name)).filter(existsSync)
  const paths = folders.flatMap(
    (folder) => walkFolder(folder, { isWanted: (name) => TRANSCRIPT.test(name), onSkip: () => {} }).files,
  )
  return new Map(paths.map((path) => [TRANSCRIPT.exec(basename(path))?.[1] ?? '', path]))
}

/** A remote's address, without what differs between its SSH and its HTTPS form. */
const plainRemote = (url: string): string =>
  url
    .toLowerCase()
    .replace(/^\w+:\/\/|[^/@]*@|\.git\/?$|\/$/g, '')
    .replace(':', '/')

/** Whether a folder is a worktree of the Codex app. It deletes those, so only the remote still tells whose one was. */
export const isAppWorktree = (folder: string, site: Site): boolean =>
  WORKTREE.test(folder) || isWithin(folder, join(codexHome(site), 'worktrees'))

/** Whether a session's repository had a remote that this one has. */
export const hasOwnRemote = ({ remote }: Session, { repository }: Site): boolean =>
  remote !== undefined &&
  repository !== undefined &&
  remoteUrlsOf(repository).map(plainRemote).includes(plainRemote(remote))

/** Whether a session took place in this repository. */
export const isOwnSession = (session: Session, site: Site): boolean => {
  const { folder } = session
  return (
    folder !== undefined && (isOwnFolder(folder, site) || (isAppWorktree(folder, site) && hasOwnRemote(session, site)))
  )
}
