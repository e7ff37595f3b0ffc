import { BRIEF, CLOSINGS } from './brief.ts'

/** A stretch of memory that is whole enough to judge. */
export interface ListedPassage {
  readonly id: string
  readonly text: string
  readonly date: string
  /** What the checkout, the context files and later memory say about it. */
  readonly evidence: ReadonlyArray<string>
}

/** All that a curator is shown. Every text in it is redacted. */
export interface Shortlist {
  readonly project: string
  /** The hand-written text of the context files, or nothing if it is too long and each passage quotes its nearest part. */
  readonly told: string | undefined
  readonly block: ReadonlyArray<{ readonly id: string; readonly text: string; readonly date: string }>
  readonly passages: ReadonlyArray<ListedPassage>
}

/** No line of a quotation can pass for the brief, and no word of it for a host's `@file` mention. */
const quote = (text: string): string =>
  text
    .replace(/(?<![\p{L}\p{N}`])@/gu, '\\@')
    .split(/\r\n|[\n\r\u0085\u2028\u2029]/)
    .map((line) => `> ${line}`.trimEnd())
    .join('\n')

const showPassage = ({ id, date, text, evidence }: ListedPassage): string =>
  [`### ${id} (${date})`, quote(text), ...evidence.map((line) => `Evidence:\n${quote(line)}`)].join('\n')

/** The brief and the evidence that all passages share. */
export const briefFor = ({ project, told, block }: Shortlist): string =>
  [
    BRIEF,
    block.map(({ id, text }) => quote(`${id}: ${text}`)).join('\n') || 'There are none.',
    '## The repository',
    quote(project),
    '## What agents are told already',
    told === undefined
      ? 'It is too long to give whole, so each passage quotes its nearest part.'
      : told
        ? quote(told)
        : 'Nothing.',
  ].join('\n\n')

/** Some passages, as a prompt shows them. */
export const showPassages = (passages: ReadonlyArray<ListedPassage>): string =>
  ['## Passages', ...passages.map(showPassage)].join('\n\n')

/** The whole text that a curator's command is given. */
export const promptFor = (shortlist: Shortlist): string =>
  `${briefFor(shortlist)}\n\n${showPassages(shortlist.passages)}\n\n## Your answer\n\n${CLOSINGS.print}\n`

/** Passages in their order, in runs that each take about as many characters of a prompt, and at most `size`. */
export const inBatches = <Passage extends ListedPassage>(
  passages: ReadonlyArray<Passage>,
  size: number,
): Array<Array<Passage>> => {
  const lengths = passages.map((passage) => showPassage(passage).length + 2)
  const total = lengths.reduce((sum, length) => sum + length, 0)
  const even = total / Math.ceil(total / size)
  const batches: Array<Array<Passage>> = []
  let filled = Number.POSITIVE_INFINITY
  for (const [at, passage] of passages.entries()) {
    const length = lengths[at] ?? 0
    if (filled >= even || filled + length > size) {
      batches.push([])
      filled = 0
    }
    batches.at(-1)?.push(passage)
    filled += length
  }
  return batches
}
