import { readdirSync } from 'node:fs'
import { basename } from 'node:path'
import { splitWords } from '@repolore/core/internal'
import { Array as Arrays, Effect } from 'effect'
import { gitList } from './git.ts'
import type { Repository } from './locate.ts'
import { readManifest } from './manifests.ts'

/** Names that templates and habits give to any project. They would match the titles of unrelated work. */
const ANONYMOUS =
  /^(?:root|main|master|trunk|repo|monorepo|workspace|source|src|code|project|app|application|api|web|www|site|server|client|frontend|backend|core|laravel|test)$/i

/** `@acme/ledger` and `acme/ledger` are ledger, but `@ledger/monorepo` is ledger too. */
const withoutOwner = (name: string): string => {
  const parts = name.replace(/^@/, '').split('/')
  return parts.findLast((part) => !ANONYMOUS.test(part)) ?? parts.at(-1) ?? name
}

/** Drops names that differ from an earlier one only in case, accents or separators. */
export const distinctNames = (names: ReadonlyArray<string>): Array<string> =>
  Arrays.dedupeWith(
    names.filter((name) => splitWords(name).length > 0),
    (a, b) => splitWords(a).join('') === splitWords(b).join(''),
  )

/** The repository's name on its `origin`, or else on its first remote. Without a remote it is empty. */
export const remoteNameOf = Effect.fnUntraced(function* ({ root }: Repository): Effect.fn.Return<string> {
  const remotes = yield* gitList(root, 'config', '--get-regexp', String.raw`^remote\..*\.url$`)
  const remote = remotes.find((line) => line.startsWith('remote.origin.')) ?? remotes[0] ?? ''
  return remote
    .replace(/[/\\]+$/, '')
    .replace(/.*[/:\\ ]/, '')
    .replace(/\.git$/, '')
})

/** The project's names: the main checkout's folder, the remote's name and the root manifests' names. */
export const detectNames = Effect.fnUntraced(function* (repository: Repository): Effect.fn.Return<Array<string>> {
  const { root, mainRoot } = repository
  const declared = readdirSync(root).flatMap((file) => {
    const manifest = readManifest(root, file)
    return manifest instanceof Error || !manifest?.name ? [] : [withoutOwner(manifest.name)]
  })
  const names = distinctNames([basename(mainRoot).replace(/\.git$/, ''), yield* remoteNameOf(repository), ...declared])
  const telling = names.filter((name) => !ANONYMOUS.test(name))
  return telling.length > 0 ? telling : names
})
