// Reads a diagram of folders in a fence, and finds where in the repository it starts.

import { posix } from 'node:path'
import { mentionsIn } from '@repolore/text/internal'
import { basesOf, endsIn, type Layout, tidy } from '../layout.ts'
import type { ClaimLine } from '../lines.ts'
import type { Claim, Evidence } from '../model.ts'

const BRANCHES = String.raw`(?:[\s│┃├┣└┗╰─━┬|\x60+\\-]|\* )*(?:\p{Extended_Pictographic}\ufe0f? *)?`
const NAME = String.raw`[\p{L}\p{N}_.@[(<{*$~/][^\s,]*`
/** A remark is set apart by a mark or by more than one space. */
const REMARK = String.raw`,.*|\s+(?:#|\/|[—–←→<(:-]|\s).*`
const ENTRY = new RegExp(`^(${BRANCHES})(${NAME})(?:${REMARK})?$`, 'u')
const PLAIN_LANGUAGE = /^(?:|te?xt|plain\w*|tree|ascii|none|(?:ba|z)?sh|shell|console|markdown|md)$/
const FILE_OR_FOLDER = /\w\.[a-z]\w*$|\/$/i
/** So many places are tried for a diagram's top. */
const PLACES = 20

interface Entry {
  readonly line: ClaimLine
  readonly column: number
  readonly written: string
  /** From the diagram's top. */
  readonly path: string
}

const entriesOf = (lines: ReadonlyArray<ClaimLine>): Array<Entry> => {
  let outer: Array<Entry> = []
  return lines.flatMap((line) => {
    const [, branches = '', written] = ENTRY.exec(line.text.trimEnd()) ?? []
    if (!written) return []
    // `├── a` under `src/` is deeper than it, though both start their lines.
    outer = outer.filter(({ column }) => column < branches.length)
    const folder = outer.findLast((entry) => entry.written.endsWith('/') || !FILE_OR_FOLDER.test(entry.written))
    const entry = { line, column: branches.length, written, path: posix.join(folder?.path ?? '.', written) }
    outer.push(entry)
    return entry
  })
}

/** A way to turn the entries' paths into paths from the root. */
type Placing = (path: string) => string

/** A diagram starts in a folder that has one of its top entries, or its one top entry is the repository under any name. */
const placingsOf = (entries: ReadonlyArray<Entry>, file: string, { checkout }: Evidence): Array<Placing> => {
  const tops = entries.filter(({ path, written }) => tidy(path) === tidy(written))
  const foldersWith = ({ path }: Entry): Array<string> =>
    checkout.findPath(path).map((found) => found.slice(0, -tidy(path).length) || '.')
  const bases = [...new Set([...basesOf(file), ...tops.flatMap(foldersWith)])].slice(0, PLACES)
  const [first] = tops
  const under =
    (base: string): Placing =>
    (path) =>
      posix.join(base, path)
  const inPlaceOfTop =
    (base: string): Placing =>
    (path) => {
      const top = `${tidy(first?.path ?? '')}/`
      return posix.join(base, `${path}/`.startsWith(top) ? path.slice(top.length) : path)
    }
  return [...bases.map(under), ...basesOf(file).map(inPlaceOfTop)]
}

const countPresent = (entries: ReadonlyArray<Entry>, place: Placing, layout: Layout): number =>
  entries.filter(({ path }) => tidy(place(path)) !== '' && place(path) !== '.' && layout.has(place(path))).length

/** The files that are listed after an entry: in a folder's remark those inside it, and after a comma those beside it. */
const listedAfter = (entry: Claim, { layout }: Evidence): Array<Claim> => {
  const { name, written, at, line } = entry
  const rest = line.text.slice(at + written.length)
  const items = rest
    .replace(/^[^\w.*]+/, '')
    .replace(/\([^)]*\)/g, '')
    .split(',')
    .map((item) => item.trim())
  const files = items.filter((item) => /^[\w.-]+$/.test(item) && mentionsIn(item)[0]?.kind === 'path')
  const isFolder = written.endsWith('/')
  if (entry.form !== 'tree' || files.length * 2 <= items.length || !(isFolder || rest.startsWith(','))) return []
  const base = isFolder ? tidy(name) : posix.dirname(name)
  return files.map((file) => {
    const deeper = layout.named(file).find((path) => path.startsWith(`${base}/`) && endsIn(path, file))
    return { ...entry, base, name: deeper ?? posix.join(base, file), written: file, at: line.text.indexOf(file, at) }
  })
}

/** The entries of a fence that draws a tree. If less than half are there, it may be any tree, and they are mere `code`. */
export const treeClaims = (lines: ReadonlyArray<ClaimLine>, file: string, evidence: Evidence): Array<Claim> => {
  const all = PLAIN_LANGUAGE.test(lines[0]?.language ?? '') ? entriesOf(lines) : []
  const isDrawn = all.some(({ path, written, line }) => path !== posix.join(written) || /[├└]/.test(line.text))
  if (!isDrawn && !all.some(({ written }) => written.endsWith('/'))) return []
  const entries = all.filter(({ written }) => FILE_OR_FOLDER.test(written))
  const [best] = placingsOf(all, file, evidence)
    .map((place) => ({ place, present: countPresent(entries, place, evidence.layout) }))
    .sort((a, b) => b.present - a.present)
  const isOurs = best !== undefined && best.present > 1 && best.present * 2 >= entries.length - 1
  const claims = entries.map(({ line, column, written, path }): Claim => {
    const entry = { kind: 'path', written, at: column, line } as const
    const name = best && best.present > 0 ? best.place(path) : path
    // A part of the diagram may start somewhere else than the rest.
    const isApart = !evidence.layout.has(best?.place(path.replace(/\/.*/, '')) ?? '')
    if (!isOurs || (isApart && evidence.checkout.findPath(path).length > 0))
      return { ...entry, form: 'code', name: isOurs ? path : name }
    return { ...entry, form: 'tree', name, base: name.slice(0, -posix.join(written).length) || '.' }
  })
  return claims.flatMap((claim) => [claim, ...listedAfter(claim, evidence)])
}
