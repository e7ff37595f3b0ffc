import { counted } from '@repolore/core/internal'
import type { Change, Offer, Plan } from '@repolore/pipeline'
import { stripInvisible } from '@repolore/redact'
import { secretsRedactor } from '@repolore/redact/internal'
import { structuredPatch } from 'diff'
import { RegExp as RegExps } from 'effect'
import { colours, oneLine, safe } from './output.ts'

/** The file's own lines may hold escapes, which could make the diff lie. They are shown, not dropped. */
const shown = (line: string): string => {
  const [, start = '', text = '', end = ''] = /^(.\ufeff?)(.*?)(\r?)$/s.exec(line) ?? []
  const masked = line.startsWith('+') ? text : secretsRedactor.redact(text)
  if (stripInvisible(masked) === masked && !masked.includes('\r')) return start + masked + end
  const named = (character: string): string =>
    `<U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}>`
  return start + masked.replace(/(?!\t)[\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}]/gu, named) + end
}

/** A file as it is, and as it would be. */
export interface FileChange {
  readonly file: Pick<Change['file'], 'path' | 'text' | 'exists'>
  readonly after: string
  readonly isDeleted?: boolean | undefined
}

/** The lines of a change as a unified diff. None is wrapped or cut. */
export const diffLines = ({ file, after, isDeleted }: FileChange): Array<string> => {
  const lines = (text: string): string => (text.includes('\n') ? text : text.replaceAll('\r', '\n'))
  const { hunks } = structuredPatch('', '', lines(file.text), lines(after), '', '', { context: 3 })
  const range = (start: number, length: number): string => `${length === 0 ? start - 1 : start},${length}`
  return [
    `--- ${file.exists ? `a/${oneLine(file.path)}` : '/dev/null'}`,
    `+++ ${isDeleted ? '/dev/null' : `b/${oneLine(file.path)}`}`,
    ...hunks.flatMap((hunk) => [
      `@@ -${range(hunk.oldStart, hunk.oldLines)} +${range(hunk.newStart, hunk.newLines)} @@`,
      ...hunk.lines,
    ]),
  ].map(shown)
}

/** Marks the unknown names in a text. */
export const highlight = (text: string, names: ReadonlyArray<string>): string => {
  if (names.length === 0) return text
  const pattern = names
    .toSorted((a, b) => b.length - a.length)
    .map(RegExps.escape)
    .join('|')
  return text.replace(new RegExp(pattern, 'g'), (name) => colours.inverse(colours.yellow(name)))
}

const namesIn = (offers: ReadonlyArray<Offer>): Array<string> => [
  ...new Set(offers.flatMap(({ unknownNames }) => unknownNames)),
]

/** The coloured diff of one file, with some names marked in its new lines. */
export const showDiff = (change: FileChange, names: ReadonlyArray<string> = []): Array<string> =>
  diffLines(change).map((line, at) => {
    if (at < 2) return colours.bold(line)
    if (line.startsWith('+')) return colours.green(highlight(line, names))
    return line.startsWith('-') ? colours.red(line) : line.startsWith('@@') ? colours.cyan(line) : line
  })

const opening = (text: string): string => `"${text.slice(0, 40)}…"`

const listed = (title: string, items: ReadonlyArray<string>): Array<string> =>
  items.length === 0 ? [] : ['', colours.bold(title), ...items.map((item) => `  ${safe(item).replace(/\s+/g, ' ')}`)]

/** The coloured diff of some changes and, under it, what deserves a second look. */
export const showChanges = (changes: ReadonlyArray<Change>): Array<string> => {
  const added = changes.flatMap((change) => change.added)
  const curated = new Set(added.flatMap(({ text, quote }) => (quote === undefined ? [] : text))).size
  const removals = changes.flatMap(({ file, removed }) =>
    removed.map(({ fact, reason }) => `${file.path}:${file.facts.find((own) => own === fact)?.line}: ${reason}`),
  )
  const flags = added.flatMap(({ text, flags }) =>
    flags.map(({ filter, reason }) => `${filter}: ${reason} (${opening(text)})`),
  )
  return [
    ...changes.flatMap((change) => showDiff(change, namesIn(change.added))),
    ...(curated > 0
      ? ['', `A model worded ${counted(curated, 'fact')}. --review shows the lines that each cites.`]
      : []),
    ...listed('Removed:', removals),
    ...listed(
      'May repeat or contradict. Both stay, unless you choose with --review:',
      added.flatMap(({ text, rivals = [] }) => rivals.flatMap((rival) => [`new: ${text}`, `old: ${rival.text}`])),
    ),
    ...listed('Flagged:', [...new Set(flags)]),
    ...listed('Unknown names. Check that none is a person, a client or a codename:', namesIn(added)),
  ]
}

/** The lines that wait beside a fact of the block, and that no run has named before. */
export const showNewPairs = ({ newPairs }: Plan): Array<string> =>
  listed(
    'Not added, because each may repeat or contradict a fact. A curator or --review settles them:',
    newPairs.flatMap(({ text, rivals = [] }) => [`new: ${text}`, ...rivals.map((rival) => `old: ${rival.text}`)]),
  )

/** The facts that would stand together in a block, and cannot both be true. */
export const showContradictions = ({ contradictions = [] }: Plan): Array<string> =>
  listed(
    'These contradict each other. Remove the wrong one with `repolore forget <words>`:',
    contradictions.flatMap(({ path, facts }) => facts.map(({ text }) => `${path}: ${text}`)),
  )
