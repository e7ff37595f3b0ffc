import { basename } from 'node:path'
import { parseFrontMatter } from '@repolore/markdown/internal'
import { parseAgentNote, typeOf } from '../../markdown/agent-note.ts'
import { parseLog } from '../../markdown/log.ts'
import type { Store } from '../../markdown/store.ts'
import { isRecord, parseRecord } from '../adr/record.ts'
import { isExportRecord, parseExportRecord } from '../export/record.ts'

/** Plain Markdown notes: whatever `--from` names that no other store claims. */
export const notesStore: Store = {
  kind: 'notes',
  parse: (path, text) => {
    // A record that was copied out of an export still holds profiles, which only the export's parser leaves out.
    if (isExportRecord(text)) return [parseExportRecord(path, text)]
    if (/^(?:user|feedback)$/.test(typeOf(parseFrontMatter(text).fields) ?? '')) return parseAgentNote(path, text)
    return isRecord(text) && /^\D{0,4}\d{1,4}[-_ ]\D/.test(basename(path))
      ? parseRecord(path, text)
      : parseLog(path, text, 'note')
  },
}
