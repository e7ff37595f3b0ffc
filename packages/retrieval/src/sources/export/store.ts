import { existsSync, readdirSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { ReadFailed } from '@repolore/core'
import { compareText } from '@repolore/core/internal'
import type { Store } from '../../markdown/store.ts'
import { parseExportRecord } from './record.ts'

const SUMMARIES = 'workstream_summaries'
/** The one folder of an export that holds work summaries. The others hold profiles, roll-ups and copies. */
const TIMELINE = join(SUMMARIES, 'timeline')
const NAVIGATION = /^index\.md$|^\.|\.relationships_graph\.md$/i

const isExport = (folder: string): boolean =>
  existsSync(join(folder, SUMMARIES)) && ['manifest.json', 'index.md'].some((name) => existsSync(join(folder, name)))

const isUnfinished = (folder: string): boolean => /\.partial$/i.test(basename(folder))

const entriesOf = (folder: string): Array<string> =>
  existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : []

/** The folder that Pieces' export tool writes. A large one has 86,000 files, so it is never walked. */
export const exportStore: Store = {
  kind: 'export',
  isRoot: isExport,
  find: ({ host: { home } }) =>
    [join(home, 'Documents', 'Pieces-Exports'), join(home, 'Pieces-Exports')]
      .flatMap(entriesOf)
      .filter((folder) => !isUnfinished(folder) && isExport(folder))
      .sort((a, b) => compareText(basename(a), basename(b)))
      .slice(-1),
  list: (root, path) => {
    if (isUnfinished(root))
      throw new ReadFailed({
        message: `${root} is an unfinished export.`,
        remedy: 'Let the export finish or run it again. To read what it has so far, rename it without ".partial".',
      })
    const timeline = join(root, TIMELINE)
    const isSummary = (file: string): boolean => /\.md$/i.test(file) && !NAVIGATION.test(basename(file))
    return { files: dirname(path) === timeline ? [path] : entriesOf(timeline).filter(isSummary), folders: [timeline] }
  },
  parse: (path, text) => [parseExportRecord(path, text)],
}
