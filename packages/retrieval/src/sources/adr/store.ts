import { basename, join, resolve } from 'node:path'
import { isWithin } from '@repolore/core/internal'
import type { Repository } from '@repolore/repository'
import { trackedFiles } from '@repolore/repository/internal'
import { Effect } from 'effect'
import { parseLog } from '../../markdown/log.ts'
import { entriesLike, filesAt, headOf, NOT_OURS, rootAndDocs } from '../../markdown/places.ts'
import type { Store } from '../../markdown/store.ts'
import { type DecisionRecord, noteOf, readRecord } from './record.ts'
import { numberOf } from './references.ts'
import { weighRecords } from './weigh.ts'

const NAME =
  /^\.?(?:adrs?|(?:(?:architectur(?:e|al)|design)[-_ ])?decisions|(?:architectur(?:e|al)[-_ ])?decision[-_ ](?:records?|log))$/i
/** A record may lack its extension. */
const RECORD_FILE = /\.(?:mdx?|markdown|adoc|rst|txt)$|^\d[^.]*$/i
const INDEX = /^_?(?:readme|index|toc|summary)\./i
/** A higher number at the start of a file's name is a year or a day. */
const HIGHEST_NUMBER = 1899
/** A folder of code may be called `decisions` too. */
const CODE = /(?:^|\/)(?:src|lib)\//i

/** A folder of notes may be called `decisions` too, so a file needs a status, a number or a record's sections. */
const isRecord = ({ path, status, hasShape, isTemplate }: DecisionRecord): boolean =>
  status !== 'none' || hasShape || isTemplate || numberOf(path) <= HIGHEST_NUMBER

const trackedFolders = (repository: Repository): Effect.Effect<Array<string>> =>
  Effect.map(trackedFiles(repository, ':(icase)*adr*/*', ':(icase)*decision*/*'), (files) =>
    files.flatMap((file) => {
      const parts = file.split('/')
      const folder = parts.slice(0, parts.slice(0, -1).findIndex((part) => NAME.test(part)) + 1).join('/')
      const isOurs = !NOT_OURS.test(folder) && !CODE.test(folder)
      return folder && RECORD_FILE.test(basename(file)) && isOurs ? join(repository.root, folder) : []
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
  list: (_root, path, _site, onSkip) => {
    const { files, folders } = filesAt(path, RECORD_FILE, onSkip)
    const isRead = (file: string): boolean => file === path || !INDEX.test(basename(file))
    return { files: files.filter(isRead), folders, unread: files.filter((file) => !isRead(file)) }
  },
  weighRecords: (files) => weighRecords(files, isRecord),
  parse: (path, text) => {
    const record = readRecord(path, text)
    return isRecord(record) ? [noteOf(record, text)] : parseLog(path, text, 'note')
  },
}
