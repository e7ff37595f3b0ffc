import { posix } from 'node:path'
import type { Budget } from '@repolore/core'

/** The root's list of package files may take this share of the block. */
const SHARE = 1 / 8

/** The fullest list of the packages' files that fits: each by name, else a glob for each folder, else one glob, else none. */
export const listPackageFiles = (
  paths: ReadonlyArray<string>,
  { blockBytes }: Budget,
  sizeWith: (list: ReadonlyArray<string>) => number,
): ReadonlyArray<string> => {
  const globbed = (glob: (path: string) => string): Array<string> => [
    ...new Set(paths.map((path) => posix.join(glob(path), posix.basename(path)))),
  ]
  const lists = [paths, globbed((path) => posix.join(path, '../../*')), globbed(() => '**')]
  // A line break in a folder's name would start a line of its own in the block.
  const printable = lists.filter((list) => !/[\p{Cc}\p{Zl}\p{Zp}]/u.test(list.join()))
  return printable.find((list) => list.join('`, `').length <= SHARE * blockBytes && sizeWith(list) <= blockBytes) ?? []
}
