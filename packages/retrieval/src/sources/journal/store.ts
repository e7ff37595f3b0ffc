import { parseNote } from '../../markdown/note.ts'
import { type Store, UnknownFormat } from '../../markdown/store.ts'
import { JOURNAL_VERSION, journalFolder } from './save.ts'

/** What `remember` and `serve` save. Any other Markdown in its folder is read as a note that was saved there. */
export const journalStore: Store = {
  kind: 'journal',
  label: 'the journal',
  isAlwaysRead: true,
  isEssential: true,
  find: ({ host }) => [{ pooled: journalFolder(host) }],
  parse: (path, text) => {
    const note = parseNote(path, text)
    const { version, fact, files: listed, rootcommit } = Object.fromEntries(note.fields ?? [])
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
        journal: { rootCommit, files, isFact },
      },
    ]
  },
}
