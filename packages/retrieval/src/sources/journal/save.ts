// The journal: one Markdown file a note, named by its content, so that writers never meet and a repeat adds nothing.

import { createHash } from 'node:crypto'
import { join } from 'node:path'
import { Host, type Memory, type ReadFailed, type WriteFailed } from '@repolore/core'
import { dataFolder, decodeText, readIfPresent, saveFile } from '@repolore/core/internal'
import { Clock, Effect } from 'effect'
import { stringify } from 'yaml'

/** The format of the notes that this release writes. */
export const JOURNAL_VERSION = 1

/** A note to save. Take its secrets out first. */
export interface JournalEntry {
  readonly title: string
  readonly body: string
  /** The repository's absolute path, or any name. */
  readonly project?: string | undefined
  readonly rootCommit?: string | undefined
  readonly files: ReadonlyArray<string>
  readonly links: ReadonlyArray<string>
  /** The next sync is to offer it as it stands. */
  readonly isFact: boolean
  readonly replaces?: Memory['replaces']
  readonly citation?: Memory['citation']
}

/** The journal's folder. */
export const journalFolder = (host: Host): string => join(dataFolder(host), 'journal')

/** What identifies a note: its words and its repository. */
export const digestOf = ({ rootCommit, project, title, body, files, links, replaces = [] }: JournalEntry): string =>
  createHash('sha256')
    .update(JSON.stringify([rootCommit ?? project, title, body.trim(), files, links, ...replaces]))
    .digest('hex')
    .slice(0, 16)

/** Saves a note. A repeat only renews its date, and never replaces a copy that was edited by hand. */
export const saveNote = Effect.fn('saveNote')(function* (
  entry: JournalEntry,
): Effect.fn.Return<{ path: string; isRepeat: boolean }, ReadFailed | WriteFailed> {
  const { title, project, rootCommit, files, links, isFact, replaces, citation } = entry
  const body = entry.body.trim()
  const created = new Date(yield* Clock.currentTimeMillis).toISOString()
  const fields = {
    version: JOURNAL_VERSION,
    title,
    created,
    project,
    rootCommit,
    fact: isFact,
    files,
    links,
    replaces,
    citation: citation && JSON.stringify(citation),
  }
  const text = `---\n${stringify(fields, { lineWidth: 0, blockQuote: false })}---\n\n${body}\n`
  const undated = (note: string): string => note.replace(/^(?:created|project|fact): .*\n/gm, '')
  const name = join(journalFolder(yield* Host), digestOf(entry))
  for (let copy = 1; ; copy++) {
    const path = `${name}${copy > 1 ? `-${copy}` : ''}.md`
    const saved = yield* readIfPresent(path)
    if (saved && undated(decodeText(saved)) !== undated(text)) continue
    yield* saveFile(path, text)
    return { path, isRepeat: saved !== undefined }
  }
})
