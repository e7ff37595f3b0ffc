import { basename } from 'node:path'
import { parseLog } from '../../markdown/log.ts'
import { entriesLike, rootAndDocs } from '../../markdown/places.ts'
import type { Store } from '../../markdown/store.ts'

const NAME =
  /^(?:lessons(?:[-_ ]learned)?|learnings|gotchas|session[-_ ]?(?:logs?|notes)|hand[-_]?off|decisions|decision[-_ ]?log)\.md$/i
const FOLDER = /^\.?(?:tasks|notes|claude|agents?|ai)$/i

/** The lesson files and session logs that agents are told to keep in a repository. */
export const lessonsStore: Store = {
  kind: 'lessons',
  isRoot: (path) => NAME.test(basename(path)),
  find: (site) => entriesLike(NAME, ...rootAndDocs(site).flatMap((folder) => [folder, ...entriesLike(FOLDER, folder)])),
  parse: (path, text) => parseLog(path, text, 'agent-note'),
}
