import { basename, dirname } from 'node:path'
import { parseLog } from '../../markdown/log.ts'
import { entriesLike, entriesOf, rootAndDocs } from '../../markdown/places.ts'
import type { Store } from '../../markdown/store.ts'

const NAME =
  /^(?:lessons(?:[-_ ]learned)?|learnings|gotchas|session[-_ ]?(?:logs?|notes)|hand[-_]?off|decisions|decision[-_ ]?log)\.md$/i
const FOLDER = /^\.?(?:tasks|notes|claude|agents?|ai)$/i
const DOCS = /^doc(?:s|umentation)?$/i

/** Whether a path is `docs/solutions`, where agents write up one solved problem a file. */
const isSolutions = (path: string): boolean => /^solutions$/i.test(basename(path)) && DOCS.test(basename(dirname(path)))

/** The lesson files and session logs that agents are told to keep in a repository. */
export const lessonsStore: Store = {
  kind: 'lessons',
  isRoot: (path) => NAME.test(basename(path)) || isSolutions(path),
  find: (site) => {
    const folders = rootAndDocs(site)
    const files = entriesLike(NAME, ...folders.flatMap((folder) => [folder, ...entriesLike(FOLDER, folder)]))
    return [...files, ...folders.flatMap(entriesOf).filter(isSolutions)]
  },
  skips: (file) => /^(?:readme|index|_?template)\.md$/i.test(basename(file)),
  parse: (path, text) => parseLog(path, text, 'agent-note'),
}
