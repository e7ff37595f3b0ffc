import { type BrokenMarkers, CATEGORIES, type Category, type Fact } from '@repolore/core'
import { readable } from '@repolore/core/internal'
import { Result } from 'effect'
import { type Document, END, parseDocument, START } from './document.ts'
import { type BlockFact, type Entry, HEADINGS, PACKAGE_LIST, PREAMBLE, parseEntries, TITLE } from './entries.ts'
import { LIST_ITEM, renderFactLine } from './fact-line.ts'
import { placeLines } from './layout.ts'
import { adoptLegacy } from './legacy.ts'

/** A change to a block. */
export interface Edit {
  readonly add?: ReadonlyArray<Fact>
  /** Facts of this block, as `facts` gave them. */
  readonly remove?: ReadonlyArray<Fact>
  /** Facts of this block, each with the one that takes its line. */
  readonly replace?: ReadonlyMap<Fact, Fact> | undefined
  /** The package files for a root block to list. Left out, the list stays as it is. */
  readonly packageFiles?: ReadonlyArray<string> | undefined
}

/** The text of a context file, and what can be done with its block. */
export interface Contents {
  readonly text: string
  /** The lines between the markers, or nothing if there is no block. */
  readonly block: string | undefined
  /** The number of the first line between the markers. */
  readonly blockLine: number
  readonly facts: ReadonlyArray<BlockFact>
  /** Everything that a person wrote: the text outside the block, and whatever inside it is no fact. */
  readonly handWritten: string
  /** The whole text after an edit. Every byte that the edit does not concern stays. */
  readonly edit: (edit: Edit) => string
  /** The size of the block after an edit, in UTF-8 bytes with LF endings, so that all teammates count the same. */
  readonly measure: (edit: Edit) => number
  /** The whole text with another block between the markers. */
  readonly withBlock: (block: string) => string
}

const ORPHANED = '- Notes on a fact that was removed:'

const isBlank = (entry: Entry | undefined): boolean => entry?.kind === 'blank'

/** Takes an entry out, with a blank line if that would leave two. */
export const removeAt = (entries: Array<Entry>, at: number): void => {
  entries.splice(at, isBlank(entries[at - 1]) && isBlank(entries[at + 1]) ? 2 : 1)
}

/** Puts entries in, with a blank line on each side. */
const insertApart = (entries: Array<Entry>, at: number, added: ReadonlyArray<Entry>, eol: string): void => {
  const blank: Entry = { kind: 'blank', raw: eol, section: undefined }
  const continuesList = added.at(-1)?.kind === 'fact' && LIST_ITEM.test(entries[at]?.raw ?? '')
  entries.splice(
    at,
    0,
    ...(isBlank(entries[at - 1]) ? [] : [blank]),
    ...added,
    ...(isBlank(entries[at]) || continuesList ? [] : [blank]),
  )
}

/** Puts lines after the last fact of their section, which is made if need be. */
export const addFacts = (entries: Array<Entry>, section: Category, lines: ReadonlyArray<string>, eol: string): void => {
  const items = lines.map((line): Entry => ({ kind: 'fact', raw: line + eol, section }))
  const last = entries.findLastIndex((entry) => entry.kind === 'fact' && entry.section === section)
  if (last >= 0) {
    let end = last + 1
    const isNested = (at: number): boolean => /^[ \t]+\S/.test(entries[at]?.raw ?? '')
    while (isNested(end) || (isBlank(entries[end]) && isNested(end + 1))) end++
    entries.splice(end, 0, ...items)
    return
  }
  const headingOf = (category: Category): number =>
    entries.findIndex((entry) => entry.kind === 'heading' && entry.section === category)
  if (headingOf(section) < 0) {
    const later = CATEGORIES.slice(CATEGORIES.indexOf(section))
      .map(headingOf)
      .find((at) => at >= 0)
    insertApart(
      entries,
      later ?? entries.length,
      [{ kind: 'heading', raw: `### ${HEADINGS[section]}${eol}`, section }],
      eol,
    )
  }
  const below = headingOf(section) + 1
  insertApart(entries, isBlank(entries[below]) ? below + 1 : below, items, eol)
}

const placeOwnLine = (entries: Array<Entry>, line: string, eol: string): void => {
  const after = entries.findLastIndex(({ kind }) => kind === 'own') + 1
  insertApart(entries, after, [{ kind: 'own', raw: line + eol, section: undefined }], eol)
}

const applyEdit = (
  original: ReadonlyArray<Entry>,
  { add = [], remove = [], replace, packageFiles }: Edit,
  { isNew, eol, path }: { isNew: boolean; eol: string; path: string },
): string => {
  const entries = original.map((entry) => {
    const mended = entry.fact && replace?.get(entry.fact)
    return mended ? { ...entry, raw: renderFactLine(mended, path) + eol } : entry
  })
  const has = (line: string): boolean => entries.some(({ raw }) => raw.trimEnd() === line)
  if (isNew) for (const line of [TITLE, PREAMBLE]) if (!has(line)) placeOwnLine(entries, line, eol)

  if (packageFiles) {
    const line = `${PACKAGE_LIST}${packageFiles.map((path) => `\`${path}\``).join(', ')}.`
    const old = entries.findIndex(
      ({ kind, raw }) => kind === 'own' && raw.startsWith(PACKAGE_LIST) && raw.trimEnd() !== line,
    )
    if (old >= 0) removeAt(entries, old)
    if (packageFiles.length > 0 && !has(line)) placeOwnLine(entries, line, eol)
  }
  for (const fact of remove) {
    const at = entries.findIndex((entry) => entry.fact === fact)
    const entry = entries[at]
    // Without a line of their own, someone's notes on it would seem to be about the fact above.
    if (entry?.fact?.hasNotes) entries[at] = { kind: 'text', raw: `${ORPHANED}${eol}`, section: entry.section }
    else if (entry) removeAt(entries, at)
  }
  for (const section of CATEGORIES) {
    const lines = add.filter(({ category }) => category === section).map((fact) => renderFactLine(fact, path))
    if (lines.length > 0) addFacts(entries, section, lines, eol)
    const [heading, ...others] = entries.filter((entry) => entry.section === section && !isBlank(entry))
    if (heading && others.length === 0 && remove.some(({ category }) => category === section))
      removeAt(entries, entries.indexOf(heading))
  }
  return entries.map(({ raw }) => raw).join('')
}

const withBlock = ({ head, inner, tail, eol }: Document, block: string): string => {
  if (inner) return head + block + tail
  const isEmpty = /^\ufeff?$/.test(head)
  const ending = /(?:\r\n|\r|\n){0,2}$/.exec(head.slice(-4))?.[0].replaceAll('\r\n', '\n').length ?? 0
  return `${head}${isEmpty ? '' : eol.repeat(2 - ending)}${START}${eol}${block}${END}${eol}`
}

/** Parses the text of a context file. `path` is its path from the repository's root, which links are relative to. */
export const parseContents = (text: string, path: string): Result.Result<Contents, BrokenMarkers> =>
  Result.gen(function* () {
    const document = yield* parseDocument(text, path)
    const { head, inner, tail, eol } = document
    const written = yield* placeLines(inner ?? [], path)
    const lines = adoptLegacy(written)
    const isAdopted = lines.length !== written.length
    const entries = parseEntries(lines, path)
    const render = (edit: Edit): string => {
      const hasNews = Boolean(edit.add?.length || edit.packageFiles?.length)
      return applyEdit(entries, edit, { isNew: isAdopted || (hasNews && entries.every(isBlank)), eol, path })
    }
    return {
      text,
      block: inner?.map(({ raw }) => raw).join(''),
      blockLine: inner?.[0]?.number ?? 0,
      facts: entries.flatMap(({ fact }) => fact ?? []),
      handWritten: [
        head,
        entries
          .filter(({ kind }) => kind === 'text' || kind === 'blank')
          .map(({ raw }) => raw)
          .join(''),
        tail,
      ]
        .map(readable)
        .join('\n'),
      edit: (edit) => {
        const block = render(edit)
        return inner || block ? withBlock(document, block) : text
      },
      measure: (edit) => Buffer.byteLength(`${START}\n${render(edit).replaceAll('\r\n', '\n')}${END}\n`),
      withBlock: (block) => withBlock(document, block),
    }
  })
