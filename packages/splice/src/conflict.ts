import { BrokenMarkers } from '@repolore/core'
import { Result } from 'effect'
import { addFacts, type Contents, parseContents, removeAt } from './block.ts'
import { type Line, parseDocument } from './document.ts'
import { type Entry, parseEntries } from './entries.ts'
import { type PlacedLine, placeLines } from './layout.ts'
import type { ContextFile } from './read.ts'

// A block in which git left a merge undecided.
const MARK = /^(?:(<{7}|\|{7}|>{7})(?: .*)?|(={7}))\s*$/
const NEXT: Readonly<Record<string, ReadonlyArray<string>>> = { '>': ['<'], '<': ['|', '='], '|': ['='], '=': ['>'] }

/** The lines of the conflict markers in a file's block. A row of equals signs alone underlines a heading. */
export const conflictLines = ({ block = '', blockLine }: Contents): Array<number> =>
  block.split(/\r\n|\r|\n/).flatMap((line, at) => (MARK.exec(line)?.[1] ? blockLine + at : []))

/** The block as each side has it, and as their ancestor does where git shows that. Markers out of order give nothing. */
const sidesOf = (lines: ReadonlyArray<Line>): Record<'ours' | 'theirs' | 'base', Array<Line>> | undefined => {
  const sides = { ours: [] as Array<Line>, theirs: [] as Array<Line>, base: [] as Array<Line> }
  let last = '>'
  for (const line of lines) {
    const mark = MARK.test(line.raw) && !(last === '>' && line.raw[0] === '=') ? line.raw.charAt(0) : undefined
    if (mark && !NEXT[last]?.includes(mark)) return undefined
    last = mark ?? last
    if (mark) continue
    if (last === '>' || last === '<') sides.ours.push(line)
    if (last === '>' || last === '|') sides.base.push(line)
    if (last === '>' || last === '=') sides.theirs.push(line)
  }
  return last === '>' ? sides : undefined
}

/** An entry, with what it is known by on the other side. */
interface Keyed extends Entry {
  readonly key?: string
}

/** Someone's own lines are compared as runs, and nested ones with their fact: a fence, or a short note, may stand anywhere. */
const keyedEntries = (lines: ReadonlyArray<PlacedLine>, path: string): Array<Keyed> => {
  const entries: Array<Keyed> = []
  for (const entry of parseEntries(lines, path)) {
    const last = entries.at(-1)
    const continues = entry.kind === 'text' && last?.kind === 'text'
    const raw = continues ? entries.pop()?.raw + entry.raw : entry.raw
    const owner = /^[ \t]/.test(raw) ? entries.findLast(({ fact }) => fact)?.key : ''
    entries.push({ ...entry, raw, key: entry.fact?.text ?? owner + raw.replaceAll('\r', '').trim() })
  }
  return entries
}

const keyOf = ({ key }: Keyed): string | undefined => key
const isContent = ({ kind }: Entry): boolean => kind === 'fact' || kind === 'text'

/**
 * A file as it would be with its block merged: what either side added, without what either side deleted. `ancestor` is
 * the file that both sides started from. Its `text` and `block` stay as they are on disk, so that a diff shows the merge.
 */
export const withMergedBlock = (file: ContextFile, ancestor: string): Result.Result<ContextFile, BrokenMarkers> =>
  Result.gen(function* () {
    const { path, text, block } = file
    const { inner = [], eol } = yield* parseDocument(text, path)
    const sides = sidesOf(inner)
    const [line = 1] = conflictLines(file)
    if (!sides)
      return yield* Result.fail(
        new BrokenMarkers({
          message: `${path}: the merge conflict at line ${line} is incomplete, or reaches beyond the block.`,
          remedy: 'Resolve it by hand, then run again.',
          line,
        }),
      )
    const earlier = Result.getOrUndefined(parseDocument(ancestor, path))?.inner ?? []
    const entriesOf = (lines: ReadonlyArray<Line>): Result.Result<Array<Keyed>, BrokenMarkers> =>
      Result.map(placeLines(lines, path), (placed) => keyedEntries(placed, path))
    const [merged, theirs] = [yield* entriesOf(sides.ours), yield* entriesOf(sides.theirs)]
    const inBase = new Set([...(yield* entriesOf(sides.base)), ...(yield* entriesOf(earlier))].map(keyOf))
    const [inOurs, inTheirs] = [new Set(merged.map(keyOf)), new Set(theirs.map(keyOf))]
    for (const entry of merged.filter((own) => isContent(own) && inBase.has(keyOf(own)) && !inTheirs.has(keyOf(own))))
      removeAt(merged, merged.indexOf(entry))
    for (const [at, entry] of theirs.entries()) {
      if (!isContent(entry) || inOurs.has(keyOf(entry)) || inBase.has(keyOf(entry))) continue
      if (entry.fact) addFacts(merged, entry.fact.category, [entry.raw.trimEnd()], eol)
      else {
        // Someone's own line stays below the line that it followed.
        const placeOf = (other: Entry): number => merged.findLastIndex(({ raw }) => raw.trim() === other.raw.trim())
        const above = theirs.slice(0, at).findLast((other) => other.kind !== 'blank' && placeOf(other) >= 0)
        const gap = theirs.slice(at - 1, at).filter(({ kind }) => kind === 'blank')
        merged.splice(above ? placeOf(above) + 1 : 0, 0, ...gap, entry)
      }
    }
    const contents = yield* parseContents(file.withBlock(merged.map(({ raw }) => raw).join('')), path)
    return { ...file, ...contents, text, block }
  })
