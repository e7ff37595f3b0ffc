// The history files of the two hosts, as Claude Code 2.1 and Codex 0.177 write them.

import { join } from 'node:path'
import { Option, Schema } from 'effect'
import { isOwnFolder } from '../../markdown/places.ts'
import type { Site } from '../../markdown/store.ts'
import { codexHome, findTranscripts, isOwnSession, sessionAt } from '../codex/sessions.ts'

/** What a person sent to an agent at one time. */
export interface Turn {
  readonly text: string
  readonly sent: Date
}

/** A host that keeps what was typed to it. */
export interface HistoryHost {
  /** The kind of its store of memory. */
  readonly kind: string
  readonly product: string
  readonly pathAt: (site: Site) => string
  /** Makes a reader of its lines, which gives a turn of this repository, or says why there is none. */
  readonly readerFor: (site: Site) => (line: string) => Turn | 'elsewhere' | 'unknown'
}

/** What was pasted stands under another key, which is never looked at. */
const decodeClaude = Schema.decodeUnknownOption(
  Schema.fromJsonString(Schema.Struct({ display: Schema.String, timestamp: Schema.Number, project: Schema.String })),
)
const decodeCodex = Schema.decodeUnknownOption(
  Schema.fromJsonString(Schema.Struct({ text: Schema.String, ts: Schema.Number, session_id: Schema.String })),
)

/** What the hosts show in the place of a paste or an image. */
const PLACEHOLDER = /\[(?:Pasted text|Pasted Content|Image|\.{3}Truncated text) [^\]\n]{0,40}\]/g
const SENTENCE_END = /[.!?:](?=\s)|[。！？：]/g

/** A test that is asked once for each key. A history names the same folders and sessions again and again. */
const onceEach = (test: (key: string) => boolean): ((key: string) => boolean) => {
  const answers = new Map<string, boolean>()
  return (key) => {
    if (!answers.has(key)) answers.set(key, test(key))
    return answers.get(key) === true
  }
}

/**
 * Codex writes a paste into the turn, with no mark. A line break shows that there may be one, which then starts somewhere
 * on the first line. So only that line's finished sentences are kept, up to the first colon, which often leads a paste in.
 */
const beforeAnyPaste = (text: string): string => {
  const firstBreak = text.trimEnd().search(/[\r\n]/)
  if (firstBreak < 0) return text
  const ends = [...text.slice(0, firstBreak + 1).matchAll(SENTENCE_END)]
  const end = ends.find(([mark]) => ':：'.includes(mark)) ?? ends.at(-1)
  return end ? text.slice(0, end.index + 1) : ''
}

const turnAt = (text: string, milliseconds: number): Turn | 'unknown' => {
  const sent = new Date(milliseconds)
  return Number.isNaN(sent.getTime()) ? 'unknown' : { text: text.replace(PLACEHOLDER, ''), sent }
}

/** The hosts whose history is read. */
export const HISTORY_HOSTS: ReadonlyArray<HistoryHost> = [
  {
    kind: 'claude',
    product: 'Claude Code',
    pathAt: ({ host }) => join(host.env.CLAUDE_CONFIG_DIR || join(host.home, '.claude'), 'history.jsonl'),
    readerFor: (site) => {
      const isOwn = onceEach((folder) => isOwnFolder(folder, site))
      return (line) => {
        const entry = Option.getOrUndefined(decodeClaude(line))
        if (!entry) return 'unknown'
        return isOwn(entry.project) ? turnAt(entry.display, entry.timestamp) : 'elsewhere'
      }
    },
  },
  {
    kind: 'codex',
    product: 'Codex',
    pathAt: (site) => join(codexHome(site), 'history.jsonl'),
    readerFor: (site) => {
      const transcripts = findTranscripts(site)
      const isOwn = onceEach((id) => {
        const transcript = transcripts.get(id)
        return transcript !== undefined && isOwnSession(sessionAt(transcript), site)
      })
      return (line) => {
        const entry = Option.getOrUndefined(decodeCodex(line))
        if (!entry) return 'unknown'
        return isOwn(entry.session_id) ? turnAt(beforeAnyPaste(entry.text), 1000 * entry.ts) : 'elsewhere'
      }
    },
  },
]
