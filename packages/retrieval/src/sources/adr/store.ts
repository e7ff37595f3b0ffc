import { basename, dirname, join, resolve } from 'node:path'
import { isWithin } from '@repolore/core/internal'
import type { Repository } from '@repolore/repository'
import { trackedFiles } from '@repolore/repository/internal'
import { Effect } from 'effect'
import { parseLog } from '../../markdown/log.ts'
import { entriesLike, filesAt, headOf, rootAndDocs } from '../../markdown/places.ts'
import type { Store } from '../../markdown/store.ts'
import { isRecord, parseRecord, replacedBy } from './record.ts'

const NAME =
  /^\.?(?:adrs?|(?:(?:architectur(?:e|al)|design)[-_ ])?decisions|(?:architectur(?:e|al)[-_ ])?decision[-_ ](?:records?|log))$/i
/** A record may lack its extension. */
const RECORD_FILE = /\.(?:mdx?|markdown|adoc|rst|txt)$|^\d[^.]*$/i
const NO_RECORD = /^(?:readme|index|toc|summary)\.|template/i
/** Records there are another project's, or a sample. A folder of code may be called `decisions` too. */
const NOT_OURS =
  /(?:^|\/)(?:node_modules|vendor|third[-_]party|tests?|testdata|fixtures?|examples?|templates?|src|lib)\//i

const numberOf = (file: string): number => Number(/^(?:adr\W?)?(\d+)/i.exec(basename(file))?.[1])

const trackedFolders = (repository: Repository): Effect.Effect<Array<string>> =>
  Effect.map(trackedFiles(repository, ':(icase)*adr*/*', ':(icase)*decision*/*'), (files) =>
    files.flatMap((file) => {
      const parts = file.split('/')
      const folder = parts.slice(0, parts.slice(0, -1).findIndex((part) => NAME.test(part)) + 1).join('/')
      return folder && RECORD_FILE.test(basename(file)) && !NOT_OURS.test(folder) ? join(repository.root, folder) : []
    }),
  )

/** The folder that adr-tools was told to use. That setting comes with a clone, so it cannot lead out of it. */
const configuredFolder = (root: string): Array<string> => {
  const folder = resolve(root, headOf(join(root, '.adr-dir'), 1024).trim())
  return folder !== root && isWithin(folder, root) ? [folder] : []
}

/** Folders of decision records. */
export const adrStore: Store = {
  kind: 'adr',
  isRoot: (path) => NAME.test(basename(path)),
  find: Effect.fnUntraced(function* (site) {
    const { repository } = site
    if (!repository) return []
    const near = entriesLike(NAME, ...rootAndDocs(site).flatMap((folder) => [folder, join(folder, 'architecture')]))
    const tracked = site.isOutsideOnly ? [] : yield* trackedFolders(repository)
    return [...configuredFolder(repository.root), ...near, ...tracked]
  }),
  list: (root, path, _, onSkip) => {
    const all = filesAt(root, RECORD_FILE, onSkip)
    const replaced = new Set(
      all.files.flatMap((file) => replacedBy(headOf(file, 16_384)).map((number) => `${dirname(file)} ${number}`)),
    )
    const isRead = (file: string): boolean =>
      file === path ||
      (isWithin(file, path) && !NO_RECORD.test(basename(file)) && !replaced.has(`${dirname(file)} ${numberOf(file)}`))
    return { files: all.files.filter(isRead), folders: all.folders, unread: all.files.filter((file) => !isRead(file)) }
  },
  // A folder of notes may be called `decisions` too.
  parse: (path, text) =>
    isRecord(text) || numberOf(path) < 1900 ? parseRecord(path, text) : parseLog(path, text, 'note'),
}
