// A fact can go false while every name in it still exists. So a curator sees it again when the code that it names changes.

import { statSync } from 'node:fs'
import { join } from 'node:path'
import { idOf } from '@repolore/core/internal'
import { readSource } from '@repolore/repository/internal'
import { mentionsIn } from '@repolore/text/internal'
import { RegExp as RegExps } from 'effect'
import type { CuratorContext } from '../context.ts'
import type { CurationRecord } from '../record.ts'

/** A name that more files hold is watched only where it is declared. Otherwise nearly every commit would concern it. */
const FILES_PER_NAME = 4
/** The versions that are remembered for a fact. Older ones are kept so that switching branches asks nothing again. */
const VERSIONS = 64
const DECLARING = '(?:function|class|def|fn|func|fun|type|struct|interface|enum|trait|module|const|let|var|val)'
const DOCUMENT = /\.(?:md[cx]?|rst|adoc|txt)$/i
/** A capitalised word in a code span, such as `Ledger`. Compound names count as mentions anyway. */
const TYPE_NAME = /(?<=`)[A-Z][a-z]\w+(?=[`.(<:])/g

/** A fact, with the files that a curator said it is about. */
export interface WatchedFact {
  readonly id: string
  readonly text: string
  readonly files?: ReadonlyArray<string> | undefined
}

/** For each fact's id, the present version of each file that it names, by that file's path. */
export type FileVersions = ReadonlyMap<string, ReadonlyMap<string, string>>

const symbolsOf = ({ text }: WatchedFact): Array<string> => [
  ...mentionsIn(text).flatMap(({ kind, name }) => (kind === 'symbol' ? name : [])),
  ...(text.match(TYPE_NAME) ?? []),
]

/** Finds the files that some facts name, by path or by a symbol that they hold, and the present version of each. */
export const readFileVersions = (
  facts: ReadonlyArray<WatchedFact>,
  { checkout, repository: { root } }: CuratorContext,
): FileVersions => {
  const holders = checkout.findText?.(facts.flatMap(symbolsOf))
  const filesWith = (symbol: string): ReadonlyArray<string> => {
    const all = (holders?.get(symbol) ?? []).filter((path) => !DOCUMENT.test(path))
    if (all.length <= FILES_PER_NAME) return all
    const declaration = new RegExp(String.raw`\b${DECLARING}\s+(?:\([^)\n]*\)\s*)?${RegExps.escape(symbol)}\b`)
    return all.filter((path) => declaration.test(readSource(root, path))).slice(0, FILES_PER_NAME)
  }
  const filesNamed = (name: string): ReadonlyArray<string> => {
    const found = checkout
      .findPath(name)
      .filter((path) => statSync(join(root, path), { throwIfNoEntry: false })?.isFile())
    return found.length <= FILES_PER_NAME ? found : []
  }
  const versionsOf = (fact: WatchedFact): Map<string, string> => {
    const paths = mentionsIn(fact.text).flatMap(({ kind, name }) => (kind === 'path' ? name : []))
    const files = [...[...paths, ...(fact.files ?? [])].flatMap(filesNamed), ...symbolsOf(fact).flatMap(filesWith)]
    return new Map(files.map((path) => [path, idOf(`${path}\n${readSource(root, path)}`)]))
  }
  return new Map(facts.map((fact) => [fact.id, versionsOf(fact)]))
}

/** The files of a fact that have changed since a curator saw it. One that none has seen here has nothing to compare with. */
export const changedFilesOf = (id: string, versions: FileVersions, seen: CurationRecord['seen']): Array<string> =>
  [...(versions.get(id) ?? [])].flatMap(([path, version]) => (seen[id]?.includes(version) === false ? path : []))

/** Notes that a curator has seen some facts beside the present versions of their files. */
export const withSeen = (seen: CurationRecord['seen'], versions: FileVersions): CurationRecord['seen'] => ({
  ...seen,
  ...Object.fromEntries(
    [...versions].map(([id, files]) => {
      const present = [...files.values()]
      const older = (seen[id] ?? []).filter((version) => !present.includes(version)).slice(-VERSIONS)
      return [id, [...older, ...present]]
    }),
  ),
})
