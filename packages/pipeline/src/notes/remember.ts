import { existsSync, realpathSync } from 'node:fs'
import { resolve } from 'node:path'
import { BadOption, type Category, type Memory, type RepoloreError } from '@repolore/core'
import { relativeToRoot } from '@repolore/core/internal'
import { exceededLimit } from '@repolore/markdown/internal'
import { stripInvisible } from '@repolore/redact'
import { secretsRedactor } from '@repolore/redact/internal'
import type { Repository } from '@repolore/repository'
import { rootCommits } from '@repolore/repository/internal'
import { type JournalEntry, saveNote } from '@repolore/retrieval'
import { Effect } from 'effect'

const HEADINGS: Readonly<Record<Category, string>> = {
  decision: 'Decision',
  bug: 'Bug',
  convention: 'Convention',
  gotcha: 'Gotcha',
}
const TITLE_LENGTH = 80

/** Something to remember. */
export interface NewNote {
  /** Markdown. */
  readonly text: string
  readonly title?: string | undefined
  readonly kind?: Category | undefined
  /** The next sync is to offer it as it stands. Otherwise it is judged like any note. */
  readonly isFact: boolean
  /** Absolute, or relative to the repository's root. */
  readonly files?: ReadonlyArray<string> | undefined
  readonly links?: ReadonlyArray<string> | undefined
  readonly replaces?: Memory['replaces']
  readonly citation?: Memory['citation']
}

/** A note as it was saved. */
export interface Remembered {
  readonly entry: JournalEntry
  readonly path: string
  readonly isRepeat: boolean
  readonly secretsRemoved: number
}

const relativeTo = (root: string, file: string): string => {
  const absolute = resolve(root, file)
  return relativeToRoot(existsSync(absolute) ? realpathSync.native(absolute) : absolute, root)
}

/** Saves a note in the journal, without its secrets: for a repository, or else under a project's name or none. */
export const remember = Effect.fn('remember')(function* (
  { text, title, kind, isFact, files = [], links = [], replaces, citation }: NewNote,
  home: Repository | string | undefined,
): Effect.fn.Return<Remembered, RepoloreError> {
  const plain = text.replace(/\r\n?/g, '\n').trim()
  const limit = exceededLimit(plain)
  if (limit)
    return yield* new BadOption({
      message: `The note was not saved: ${limit}.`,
      remedy: 'Split it into shorter notes.',
    })
  if (!/[\p{L}\p{N}]/u.test(plain))
    return yield* new BadOption({
      message: 'The note is empty.',
      remedy: 'Give its text as an argument or on stdin. In a terminal, giving none opens your editor.',
    })

  let secretsRemoved = 0
  const clean = (part: string): string => {
    secretsRemoved += secretsRedactor.find(part).length
    return secretsRedactor.redact(part)
  }
  const body = clean(plain)
  const opening = /[\p{L}\p{N}`].*/u.exec(body)?.[0] ?? ''
  const repository = typeof home === 'object' ? home : undefined
  const entry: JournalEntry = {
    title: stripInvisible(title?.trim() ? clean(title) : opening.slice(0, TITLE_LENGTH))
      .replace(/\s+/g, ' ')
      .trim(),
    body: kind ? `## ${HEADINGS[kind]}\n\n${body}` : body,
    project: typeof home === 'string' ? clean(home) : repository?.root,
    // In a shallow clone this is its oldest commit, which every full clone has too.
    rootCommit: repository ? (yield* rootCommits(repository)).at(-1) : undefined,
    files: files.map((file) => clean(repository ? relativeTo(repository.root, file) : file)),
    links: links.map(clean),
    isFact,
    replaces,
    citation,
  }
  return { entry, secretsRemoved, ...(yield* saveNote(entry)) }
})
