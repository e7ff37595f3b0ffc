// What a person typed is no part of `Sources`, so that no judge, question or server can come by it. A curator's caller reads it here.

import { existsSync } from 'node:fs'
import { type Memory, type ReadFailed, Reporter } from '@repolore/core'
import { idOf, unreadable } from '@repolore/core/internal'
import { Effect } from 'effect'
import { type SourceChoice, siteOf } from '../../find.ts'
import type { Site } from '../../markdown/store.ts'
import { HISTORY_HOSTS, type HistoryHost, type Turn } from './hosts.ts'
import { forEachLine } from './lines.ts'

/** A shorter turn is a yes, a no or a nudge. */
const SHORTEST = 30
const LONGEST = 1500
/** Of each history, only this many of the repository's latest turns are kept, which bounds the memory that a run takes. */
const MOST_TURNS = 5000
/** A slash command, or a command for the shell. A path such as `/api/users` is neither. */
const COMMAND = /^(?:\/[\w:.-]+(?:\s|$)|!)/

/** One history file, and what was typed in the repository. */
export interface History {
  readonly path: string
  readonly turns: ReadonlyArray<Memory>
}

/** A turn's words, if they may hold a fact. A long one is cut between words, so that no part of a secret escapes the redactor. */
const wordsOf = ({ text }: Turn): string | undefined => {
  const words = text.trim()
  if (words.length < SHORTEST || COMMAND.test(words)) return undefined
  const kept = words.length > LONGEST ? `${words.slice(0, LONGEST).replace(/[!-~]+$/, '')}…` : words
  // A slice would keep the whole of a long turn in memory.
  return kept.length < SHORTEST ? undefined : Buffer.from(kept.replace(/\r\n?/g, '\n')).toString()
}

/** Its id is the same for a repeat. Its origin has no path, so no fact can link to a history that lies in the checkout. */
const memoryOf = (body: string, { sent }: Turn, { product }: HistoryHost): Memory => ({
  id: `prompt ${idOf(body.toLowerCase().replace(/\s+/g, ' '))}`,
  title: 'Typed to an agent',
  genre: 'prompt',
  created: sent,
  body,
  belongs: true,
  origin: { kind: 'prompts', id: `${product} ${sent.toISOString()}` },
})

const readHistory = Effect.fnUntraced(function* (
  host: HistoryHost,
  site: Site,
  since: Date | undefined,
): Effect.fn.Return<History, ReadFailed> {
  const path = host.pathAt(site)
  const turns = new Map<string, Memory>()
  const lines = { known: 0, unknown: 0 }
  let isCut = false
  const readAll = (signal: AbortSignal): Promise<void> => {
    const readLine = host.readerFor(site)
    const take = (line: string): void => {
      if (!line) return
      const turn = readLine(line)
      lines[turn === 'unknown' ? 'unknown' : 'known']++
      if (typeof turn === 'string' || (since && turn.sent < since)) return
      const words = wordsOf(turn)
      if (!words) return
      // Of a repeat the last one stays, because it may take back what was said in between.
      const memory = memoryOf(words, turn, host)
      turns.delete(memory.id)
      turns.set(memory.id, memory)
      if (turns.size > MOST_TURNS) isCut = turns.delete(turns.keys().next().value ?? '')
    }
    return forEachLine(path, take, signal)
  }
  yield* Effect.tryPromise({ try: readAll, catch: (cause) => unreadable(path, cause) })
  const { note, warn } = yield* Reporter
  if (lines.known === 0 && lines.unknown > 0) warn(`Skipped ${path}: it is not in a format that repolore knows.`)
  if (isCut) note(`Of what you typed to ${host.product} here, only the latest ${MOST_TURNS} turns are read.`)
  return { path, turns: [...turns.values()] }
})

/** Whether the user asked for typed prompts. */
export const wantsPrompts = (choice: SourceChoice): boolean =>
  choice.with?.includes('prompts') === true && !choice.without?.includes('prompts')

/** What the person typed to each host in the project, if they asked for that. A turn that both hosts got counts once. */
export const readPrompts = Effect.fn('readPrompts')(function* (
  choice: SourceChoice,
  since?: Date,
): Effect.fn.Return<Array<History>, ReadFailed> {
  if (!wantsPrompts(choice) || !choice.project) return []
  const site = yield* siteOf(choice.project.repository)
  const hosts = HISTORY_HOSTS.filter((host) => !choice.without?.includes(host.kind) && existsSync(host.pathAt(site)))
  const histories = yield* Effect.forEach(hosts, (host) => readHistory(host, site, since))
  const oldestFirst = histories.flatMap(({ turns }) => turns).sort((a, b) => +a.created - +b.created)
  const latest = new Map(oldestFirst.map((turn) => [turn.id, turn]))
  return histories.map(({ path, turns }) => ({ path, turns: turns.filter((turn) => latest.get(turn.id) === turn) }))
})
