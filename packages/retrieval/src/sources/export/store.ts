import { existsSync, readdirSync, statSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { type Host, ReadFailed } from '@repolore/core'
import { compareText, parseDate } from '@repolore/core/internal'
import { entriesLike, entriesOf } from '../../markdown/places.ts'
import type { Store } from '../../markdown/store.ts'
import { parseExportRecord } from './record.ts'

const SUMMARIES = 'workstream_summaries'
/** The one folder of an export that holds work summaries. The others hold profiles, roll-ups and copies. */
const TIMELINE = join(SUMMARIES, 'timeline')
const NAVIGATION = /^index\.md$|^\.|\.relationships_graph\.md$/i

const isExport = (folder: string): boolean =>
  existsSync(join(folder, SUMMARIES)) && ['manifest.json', 'index.md'].some((name) => existsSync(join(folder, name)))

const isUnfinished = (folder: string): boolean => /\.partial$/i.test(basename(folder))

/** The newest finished export in the export tool's usual places. */
const findExports = ({ home }: Host): Array<string> =>
  [
    ...[join(home, 'Documents', 'Pieces-Exports'), join(home, 'Pieces-Exports')].flatMap(entriesOf),
    ...entriesLike(/^pieces-export-|^my-pieces-export$/i, home),
  ]
    .filter((folder) => !isUnfinished(folder) && isExport(folder))
    .map((folder) => ({ folder, date: parseDate(basename(folder)) ?? statSync(folder).mtime }))
    .sort((a, b) => +a.date - +b.date || compareText(basename(a.folder), basename(b.folder)))
    .map(({ folder }) => folder)
    .slice(-1)

/** The folder that Pieces' export tool writes. A large one has 86,000 files, so it is never walked. */
export const exportStore: Store = {
  kind: 'export',
  isEssential: true,
  isRoot: isExport,
  find: ({ host }) => findExports(host).map((pooled) => ({ pooled })),
  list: (root, path) => {
    if (isUnfinished(root))
      throw new ReadFailed({
        message: `${root} is an unfinished export.`,
        remedy: 'Let the export finish or run it again. To read what it has so far, rename it without ".partial".',
      })
    const timeline = join(root, TIMELINE)
    const isSummary = (file: string): boolean => /\.md$/i.test(file) && !NAVIGATION.test(basename(file))
    return {
      files:
        dirname(path) === timeline
          ? [path]
          : (existsSync(timeline) ? readdirSync(timeline) : []).map((name) => join(timeline, name)).filter(isSummary),
      folders: [timeline],
    }
  },
  parse: (path, text) => [parseExportRecord(path, text)],
}
