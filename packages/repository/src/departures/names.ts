import { Effect } from 'effect'
import { gitList } from '../git.ts'
import { COMMIT_FORMAT, type Departure, PLAIN, revisionOf } from './departure.ts'

const RENAMES = 4
/** A command line on Windows holds 32,000 characters. */
const FILES = 50

/** The lines that a diff takes out and puts in. */
const changedLines = (diff: ReadonlyArray<string>): { removed: Array<string>; added: Array<string> } => {
  const signed = (sign: string): Array<string> =>
    diff.flatMap((line) => (line[0] === sign && line.length < 1000 ? line.slice(1) : []))
  return { removed: signed('-'), added: signed('+') }
}

/** The names that stand in a name's place in definitions which are otherwise the same, the most frequent first. */
const substitutesFor = (
  name: string,
  diff: ReadonlyArray<string>,
  { token: pattern, defines }: NameKind,
): Array<string> => {
  const { removed, added } = changedLines(diff)
  const votes = removed.flatMap((line) => {
    const at = [...line.matchAll(pattern)].find(([token]) => token === name)?.index
    // Where only a use has changed, something else was put in its place.
    if (at === undefined || !defines(line.slice(0, at), line.slice(at + name.length))) return []
    const substitutes = added.flatMap((other) => {
      const [token] = other.startsWith(line.slice(0, at)) ? (other.slice(at).match(pattern) ?? []) : []
      const expected = line.replace(pattern, (each) => (each === name ? (token ?? '') : each))
      return token && expected.replace(/,$/, '') === other.replace(/,$/, '') ? token : []
    })
    return new Set(substitutes).size === 1 ? substitutes.slice(0, 1) : []
  })
  const count = (token: string): number => votes.filter((vote) => vote === token).length
  return [...new Set(votes)].sort((a, b) => count(b) - count(a))
}

/** A kind of name, as history is searched for it. */
export interface NameKind {
  /** What one is made of. */
  readonly token: RegExp
  /** An extended regular expression, as git reads it, for a line that defines or uses it. */
  readonly lineWith: (escaped: string) => string
  /** Whether a line defines it, by what stands before and after it. */
  readonly defines: (before: string, after: string) => boolean
  readonly isPresent: (name: string) => boolean
}

/** Finds the change that took a name out of some files, and follows it through renames. */
export const traceName = Effect.fnUntraced(function* (
  root: string,
  name: string,
  pathspecs: ReadonlyArray<string>,
  kind: NameKind,
  renames = RENAMES,
): Effect.fn.Return<Departure | undefined> {
  const specs = pathspecs.slice(0, FILES)
  const search = [`-G${kind.lineWith(name.replace(/[$.]/g, '[$&]'))}`, '-U0', '--no-renames', ...PLAIN]
  const pending = yield* gitList(root, 'diff', ...search, 'HEAD', '--', ...specs)
  const logged =
    pending.length > 0
      ? []
      : yield* gitList(root, 'log', '-n', '1', '--no-show-signature', COMMIT_FORMAT, ...search, '-p', '--', ...specs)
  if (pending.length + logged.length === 0) return undefined
  const commit = logged[0]?.slice(1)
  const [substitute] = substitutesFor(name, [...pending, ...logged], kind)
  if (!substitute) return { commit }
  // A switch to something that was there already is no rename.
  const before = commit ? `${revisionOf(commit)}^` : 'HEAD'
  const line = kind.lineWith(substitute.replace(/[$.]/g, '[$&]'))
  if ((yield* gitList(root, 'grep', '-l', '-E', '-e', line, before, '--', ...specs)).length > 0) return { commit }
  if (kind.isPresent(substitute)) return { commit, renamedTo: substitute }
  return {
    commit,
    renamedTo: renames > 0 ? (yield* traceName(root, substitute, specs, kind, renames - 1))?.renamedTo : undefined,
  }
})
