import { parseNote } from '../../markdown/note.ts'
import type { Store } from '../../markdown/store.ts'
import { isExportRecord, parseExportRecord } from '../export/record.ts'

/** Plain Markdown notes: whatever `--from` names that no other store claims. */
export const notesStore: Store = {
  kind: 'notes',
  // A record that was copied out of an export still holds profiles, which only the export's parser leaves out.
  parse: (path, text) => [isExportRecord(text) ? parseExportRecord(path, text) : parseNote(path, text)],
}
