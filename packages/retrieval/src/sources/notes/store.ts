import { basename } from 'node:path'
import { parseFrontMatter } from '@repolore/markdown/internal'
import { parseAgentNote, typeOf } from '../../markdown/agent-note.ts'
import { parseLog } from '../../markdown/log.ts'
import type { Store } from '../../markdown/store.ts'
import { noteOf, readRecord } from '../adr/record.ts'
import { weighRecords } from '../adr/weigh.ts'
import { isExportRecord, parseExportRecord } from '../export/record.ts'

/** Among plain notes, only a file with a name such as `0004-cents.md` or `adr-4-cents.md` may be a decision record. */
const isNumbered = (path: string): boolean => /^\D{0,4}\d{1,4}[-_ ]\D/.test(basename(path))

/** Plain Markdown notes: whatever `--from` names that no other store claims. */
export const notesStore: Store = {
  kind: 'notes',
  weighRecords: (files) => weighRecords(files.filter(isNumbered), ({ hasShape }) => hasShape),
  parse: (path, text) => {
    // A record that was copied out of an export still holds profiles, which only the export's parser leaves out.
    if (isExportRecord(text)) return [parseExportRecord(path, text)]
    if (/^(?:user|feedback)$/.test(typeOf(parseFrontMatter(text).fields) ?? '')) return parseAgentNote(path, text)
    const record = isNumbered(path) ? readRecord(path, text) : undefined
    return record?.hasShape ? [noteOf(record, text)] : parseLog(path, text, 'note')
  },
}
