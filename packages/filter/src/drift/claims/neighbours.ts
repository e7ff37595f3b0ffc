// What the other names of a line say about a name: which file holds a symbol, and which folder a file.

import { posix } from 'node:path'
import { endsIn, type Layout, SOURCE_FILE } from '../layout.ts'
import type { Claim } from '../model.ts'
import { startOf } from '../position.ts'

/** What stands between a symbol and the file that is said to hold it, and between such a file and its symbol. */
const SYMBOL_THEN_FILE =
  /^(?:\(\))?[`*]* (?:\(|\(?(?:(?:is |are )?(?:defined|declared|implemented) |lives |function |class )?(?:in|from) )[`*]*$/
const FILE_THEN_SYMBOL = /^[`*]* \(`?$/

const between = (first: Claim, second: Claim): string =>
  first.line.text.slice(startOf(first) + first.written.length, startOf(second))

const filesMeantBy = ({ name }: Claim, layout: Layout): Array<string> =>
  layout.named(posix.basename(name)).filter((path) => endsIn(path, name))

/** A symbol with the files that its line says it is in, as in "`readRows` in `src/rows.ts`". */
const withHolders = (symbol: Claim, files: ReadonlyArray<Claim>, layout: Layout): Claim => {
  const isWhole = /^(?:\(\))?`?[),]/.test(symbol.line.text.slice(startOf(symbol) + symbol.written.length))
  const file = files.find(
    (each) => SYMBOL_THEN_FILE.test(between(symbol, each)) || (isWhole && FILE_THEN_SYMBOL.test(between(each, symbol))),
  )
  const holders = file ? filesMeantBy(file, layout) : []
  return holders.length > 0 ? { ...symbol, holders } : symbol
}

/** A file's bare name is placed beside the other files of its line, if a folder of its name is there now. */
const besideOthers = (file: Claim, files: ReadonlyArray<Claim>, layout: Layout): Claim => {
  if (file.name.includes('/')) return file
  const folders = files.flatMap((each) => (each === file ? [] : filesMeantBy(each, layout).map(posix.dirname)))
  if (folders.some((folder) => layout.has(posix.join(folder, file.name)))) return file
  const base = folders.find((folder) => layout.has(posix.join(folder, posix.parse(file.name).name)))
  return base ? { ...file, base, name: posix.join(base, file.name) } : file
}

/** The names of one line of prose, each with what the others say of its place. */
export const placedByNeighbours = (claims: ReadonlyArray<Claim>, layout: Layout): Array<Claim> => {
  const files = claims.filter(({ kind, name }) => kind === 'path' && SOURCE_FILE.test(name))
  return claims.map((claim) => {
    if (claim.kind === 'symbol') return withHolders(claim, files, layout)
    return files.includes(claim) ? besideOthers(claim, files, layout) : claim
  })
}
