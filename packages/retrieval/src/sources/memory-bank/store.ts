import { basename } from 'node:path'
import { parseAgentNote } from '../../markdown/agent-note.ts'
import { entriesLike, rootAndDocs } from '../../markdown/places.ts'
import type { Store } from '../../markdown/store.ts'

const NAME = /^\.?(?:memory[-_ ]?bank|cline_docs)$/i

/** The memory bank that Cline and Roo are prompted to keep. It is a convention, so its names drift. */
export const memoryBankStore: Store = {
  kind: 'memory-bank',
  isRoot: (path) => NAME.test(basename(path)),
  find: (site) => entriesLike(NAME, ...rootAndDocs(site)),
  parse: parseAgentNote,
}
