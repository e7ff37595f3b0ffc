import { basename } from 'node:path'
import { textField } from '@repolore/markdown/internal'
import { Option, Schema } from 'effect'
import { parseNote } from '../../markdown/note.ts'
import { type Note, type Store, UnknownFormat } from '../../markdown/store.ts'
import { JOURNAL_VERSION, journalFolder } from './save.ts'

const COMMIT = /^[\da-f]{40,64}$/

const Text = Schema.optionalKey(Schema.String)
const Line = Schema.optionalKey(Schema.Number)
const Source = Schema.Struct({ kind: Schema.String, path: Text, id: Text, line: Line, endLine: Line })
const decodeCitation = Schema.decodeUnknownOption(
  Schema.fromJsonString(Schema.Struct({ sources: Schema.Array(Source), quote: Schema.String })),
)

/** The name that `saveNote` gives a file. One with any other name was put there by hand, and may have any form. */
const SAVED_NAME = /^[\da-f]{16}(?:-\d+)?\.md$/

/** What is wrong with a note that repolore saved, if a crash or an edit has left it unfit to be filed and offered. */
const damageOf = ({ fields, body }: Note, text: string): string | undefined => {
  if (text.includes('\0')) return 'it holds bytes that are no text'
  if (!fields?.size) return 'its front matter is missing or cut off'
  if (!body.trim()) return 'its text is missing'
  if (!['true', 'false'].includes(String(fields.get('fact')))) return '"fact" is neither true nor false'
  const isFiled = fields.has('project') || fields.has('rootcommit')
  if (isFiled && !textField(fields, 'project') && !COMMIT.test(String(fields.get('rootcommit'))))
    return 'it no longer names its repository'
  const citation = fields.get('citation')
  return citation !== undefined && Option.isNone(decodeCitation(citation)) ? 'its citation is unreadable' : undefined
}

/** What `remember` and `serve` save. Any other Markdown in its folder is read as a note that was saved there. */
export const journalStore: Store = {
  kind: 'journal',
  label: 'the journal',
  isAlwaysRead: true,
  isEssential: true,
  find: ({ host }) => [{ pooled: journalFolder(host) }],
  parse: (path, text) => {
    const note = parseNote(path, text)
    const { version, fact, files: listed, rootcommit, replaces, citation } = Object.fromEntries(note.fields ?? [])
    if (Number(version) > JOURNAL_VERSION)
      throw new UnknownFormat('a newer repolore wrote it. Update repolore to read it')
    const damage = SAVED_NAME.test(basename(path)) ? damageOf(note, text) : undefined
    if (damage) throw new UnknownFormat(`the note is damaged, since ${damage}. Mend it, or delete it and save it again`)
    const isFact = fact === 'true'
    const rootCommit = COMMIT.exec(String(rootcommit))?.[0]
    const files = [listed].flat().filter((file) => typeof file === 'string')
    return [
      {
        ...note,
        genre: isFact ? 'saved-fact' : 'agent-note',
        rootCommit,
        files,
        replaces: [replaces].flat().filter((id) => typeof id === 'string'),
        citation: Option.getOrUndefined(decodeCitation(citation)),
      },
    ]
  },
}
