import { Option, Schema } from 'effect'
import { parseNote } from '../../markdown/note.ts'
import { type Store, UnknownFormat } from '../../markdown/store.ts'
import { JOURNAL_VERSION, journalFolder } from './save.ts'

const Text = Schema.optionalKey(Schema.String)
const Line = Schema.optionalKey(Schema.Number)
const Source = Schema.Struct({ kind: Schema.String, path: Text, id: Text, line: Line, endLine: Line })
const decodeCitation = Schema.decodeUnknownOption(
  Schema.fromJsonString(Schema.Struct({ sources: Schema.Array(Source), quote: Schema.String })),
)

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
    const isFact = fact === 'true'
    const rootCommit = /^[\da-f]{40,64}$/.exec(String(rootcommit))?.[0]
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
