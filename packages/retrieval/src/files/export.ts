import { existsSync, readdirSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { compareText, type Host, type Memory, parseDate } from '@repolore/core'
import { joinTexts, TEXT_TYPES } from '../source.ts'

const SUMMARIES = 'workstream_summaries'

/** The exporter's own headings. A body may hold `##` headings too, so only these end a section. */
const EXPORTER_HEADING = /^## (Annotation: .*|Summary metadata|Persona context|Related records|Referenced by)[ \t]*$/gim

const unescapeMarkdown = (text: string): string => text.replace(/\\([!-/:-@[-`{-~])/g, '$1').trim()

/** Whether a folder is the root of the vendor's export. */
export const isExport = (folder: string): boolean =>
  existsSync(join(folder, SUMMARIES)) && ['manifest.json', 'index.md'].some((name) => existsSync(join(folder, name)))

/** Whether the exporter never finished the folder. */
export const isUnfinished = (folder: string): boolean => /\.partial$/i.test(basename(folder))

/** The export that a path is or lies in. */
export const enclosingExport = (path: string): string | undefined => {
  if (isExport(path)) return path
  return dirname(path) === path ? undefined : enclosingExport(dirname(path))
}

/** The one folder of an export that holds work summaries. The others hold profiles, roll-ups and copies. */
export const timelineOf = (root: string): string => join(root, SUMMARIES, 'timeline')

/** The summary files of an export, without the navigation files beside them. */
export const summaryFiles = (root: string): Array<string> => {
  const timeline = timelineOf(root)
  return (existsSync(timeline) ? readdirSync(timeline) : [])
    .filter((name) => /\.md$/i.test(name) && !/^index\.md$|^\.|\.relationships_graph\.md$/i.test(name))
    .map((name) => join(timeline, name))
}

/** The newest finished export in the exporter's default places. */
export const defaultExport = ({ home }: Host): string | undefined =>
  [join(home, 'Documents', 'Pieces-Exports'), join(home, 'Pieces-Exports')]
    .flatMap((place) => (existsSync(place) ? readdirSync(place).map((name) => join(place, name)) : []))
    .filter((folder) => !isUnfinished(folder) && isExport(folder))
    .sort((a, b) => compareText(basename(a), basename(b)))
    .at(-1)

/** Whether a text is one of the exporter's records, wherever its file was copied to. */
export const isExportRecord = (text: string): boolean => /^\s*# .*\n\s*Type: `[A-Z_]+`/.test(text)

/** The summary in an export's file. A roll-up, a profile or another kind of record gives nothing. */
export const parseExportRecord = (path: string, text: string): Omit<Memory, 'created'> & { created?: Date } => {
  const [head = '', ...parts] = text.split(EXPORTER_HEADING)
  const sections: Array<{ type: string; text: string }> = []
  for (let at = 0; at < parts.length && !/^Referenced by/i.test(parts[at] ?? ''); at += 2) {
    const type = unescapeMarkdown(parts[at]?.replace(/^Annotation: /i, '') ?? '').toUpperCase()
    sections.push({ type, text: parts[at + 1]?.replace(/^\s*\[Canonical annotation\]\(.*\)/, '') ?? '' })
  }
  const isSession =
    !/^Type: `(?!WORKSTREAM_SUMMARIES`)/m.test(head) &&
    !sections.some(({ type }) => type.endsWith('_HIERARCHICAL_SUMMARY'))
  const texts = TEXT_TYPES.flatMap((wanted) => sections.filter(({ type }) => type === wanted))
  return {
    id: path,
    title: unescapeMarkdown(/^# (.*)/m.exec(head)?.[1] ?? ''),
    created: parseDate(/^Created:(.*)/im.exec(head)?.[1] ?? '') ?? parseDate(basename(path).split('.').at(-3) ?? ''),
    body: isSession ? joinTexts(texts.map(({ text }) => text)) : '',
  }
}
