import { posix } from 'node:path'
import { Predicate } from 'effect'
import { parse } from 'jsonc-parser'
import { NOT_OURS, readSource } from './contents.ts'

const FIELDS = ['dependencies', 'devDependencies', 'peerDependencies', 'optionalDependencies']

/** For each dependency of the package.json files among some paths, in lower case, every range that is asked for. */
export const readRanges = (root: string, paths: ReadonlyArray<string>): Map<string, Array<string>> => {
  const ranges = new Map<string, Array<string>>()
  for (const path of paths.filter((each) => posix.basename(each) === 'package.json' && !NOT_OURS.test(each))) {
    const manifest: unknown = parse(readSource(root, path))
    const tables = FIELDS.map((field) => Predicate.hasProperty(manifest, field) && manifest[field])
    for (const [name, range] of tables.filter(Predicate.isObject).flatMap(Object.entries))
      ranges.set(name.toLowerCase(), [...(ranges.get(name.toLowerCase()) ?? []), String(range)])
  }
  return ranges
}
