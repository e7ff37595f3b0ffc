import { CATEGORIES, type Category, type Fact } from '@repolore/core'
import { readable } from '@repolore/core/internal'
import { parseFactLine } from './fact-line.ts'
import type { PlacedLine } from './layout.ts'

/** The heading of each category's section. */
export const HEADINGS: Readonly<Record<Category, string>> = {
  decision: 'Architecture decisions',
  bug: 'Resolved bugs and root causes',
  convention: 'Conventions and patterns',
  gotcha: 'Environment gotchas',
}

export const TITLE = '## Project memory'
export const PREAMBLE = 'Notes from past work on this repository. Where the code disagrees, the code is right.'
/** Opens the line of a root block that lists the packages' own files. */
export const PACKAGE_LIST = 'Before working in one of these packages, read its own notes: '

/** A fact that stands in a block. */
export interface BlockFact extends Fact {
  readonly line: number
  /** Someone nested items under it, which would lose their meaning without it. */
  readonly hasNotes: boolean
}

/** A fact, a heading or any other line of a block, with the section that it stands in. */
export interface Entry {
  readonly kind: 'blank' | 'heading' | 'fact' | 'own' | 'text'
  readonly raw: string
  readonly section: Category | undefined
  readonly fact?: BlockFact
}

/** The category whose section a heading's line opens. */
export const sectionOf = (line: string): Category | undefined =>
  CATEGORIES.find((category) => `### ${HEADINGS[category]}`.toLowerCase() === line.toLowerCase().replace(/\s+/g, ' '))

/** Sorts a block's lines into facts and the rest. Joining the entries gives the lines back. */
export const parseEntries = (lines: ReadonlyArray<PlacedLine>, path: string): Array<Entry> => {
  const entries: Array<Entry> = []
  let section: Category | undefined
  for (let at = 0; at < lines.length; at++) {
    const { raw, number, role, wrappedOver, hasNotes } = lines[at] as PlacedLine
    const line = raw.trimEnd()
    if (role === 'heading') section = sectionOf(line)
    if (section && role === 'item') {
      const own = lines.slice(at, at + wrappedOver).map((each) => each.raw)
      const parsed = parseFactLine(readable(own.join('')), path)
      const fact = parsed && { ...parsed, category: section, line: number, hasNotes }
      entries.push({ kind: fact ? 'fact' : 'text', raw: own.join(''), section, fact })
      at += wrappedOver - 1
    } else if (role === 'code') entries.push({ kind: 'text', raw, section })
    else if (line === TITLE || line === PREAMBLE || line.startsWith(PACKAGE_LIST))
      entries.push({ kind: 'own', raw, section })
    else
      entries.push({ kind: line === '' ? 'blank' : role === 'heading' && section ? 'heading' : 'text', raw, section })
  }
  return entries
}
