import type { Checkout } from '@repolore/core'
import { Array as Arrays, Effect } from 'effect'
import { AGENT_FILE, NOT_OURS } from '../contents.ts'
import { git, gitList, outputBefore } from '../git.ts'
import { DEPTH, type Departure, PLAIN, type Sought } from './departure.ts'
import { type NameKind, traceName } from './names.ts'

// Searching every version of every file for a symbol takes minutes in a large repository. A symbol that a line names
// was most likely there when the line was written, so only the trees of those days are searched.

/** Each costs one search of a whole tree. */
const TREES = 12
const NAMES = 300

/** What stands before a name where the common languages define it. */
const DEFINING =
  /\b(?:const|let|var|val|function\*?|def|fn|fun|func(?: \([^)]*\))?|class|interface|type|struct|enum|trait|module|define|table(?: if not exists)?)\s+["`]?$/i

const CODE = ['md', 'mdc', 'mdx', 'rst', 'txt', 'adoc', 'lock', 'map', 'min.js'].map(
  (extension) => `:(exclude)*.${extension}`,
)

/** The files that hold each of some symbols as a whole word: in a commit, or in the working tree. */
const holdersOf = Effect.fnUntraced(function* (
  root: string,
  names: ReadonlyArray<string>,
  ...revision: ReadonlyArray<string>
) {
  const patterns = names.slice(0, NAMES).flatMap((name) => ['-e', name])
  const flags = ['-I', '-o', '-w', '-F', '--null', '--no-color', '--no-line-number', '--no-column']
  const hits = names.length > 0 ? yield* gitList(root, 'grep', ...flags, ...patterns, ...revision, '--', ...CODE) : []
  const holders = new Map<string, Set<string>>()
  for (const hit of hits) {
    const [place = '', name = ''] = hit.split('\0')
    const path = revision.length > 0 ? place.slice(place.indexOf(':') + 1) : place
    if (!AGENT_FILE.test(path)) holders.set(name, (holders.get(name) ?? new Set()).add(path))
  }
  return holders
})

/** For each symbol, the commits around the first mention in its file and around the day of its statement. */
const likelyCommits = Effect.fnUntraced(function* (root: string, sought: ReadonlyArray<Sought>) {
  const logs = new Map<string | undefined, Array<string>>()
  for (const file of new Set(sought.flatMap(({ file }) => file ?? []))) {
    const log = git(
      root,
      '--literal-pathspecs',
      'log',
      '-n',
      '300',
      '--no-show-signature',
      '--format=%x01%H %P',
      '--follow',
      '-p',
      '-U0',
      ...PLAIN,
      '--',
      file,
    )
    logs.set(file, (yield* Effect.catch(log, (error) => Effect.succeed(outputBefore(error)))).split('\x01'))
  }
  const line = (yield* gitList(root, 'log', DEPTH, '--first-parent', '--no-show-signature', '--format=%H %as')).map(
    (entry) => entry.split(' '),
  )
  return sought.map(({ name, file, date }) => {
    const mentioned = logs
      .get(file)
      ?.findLast((commit) => commit.includes(name))
      ?.match(/^(\w+) (\w*)/)
      ?.slice(1)
    const then = date && (line.find(([, day = '']) => day < date) ?? line.at(-1))?.[0]
    return { name, commits: [...(mentioned ?? []), then, line[0]?.[0]].flatMap((commit) => commit || []) }
  })
})

/** Finds how some symbols left the code. One that only documents still name has left. */
export const traceSymbols = Effect.fnUntraced(function* (
  root: string,
  sought: ReadonlyArray<Sought>,
  checkout: Checkout,
): Effect.fn.Return<Map<string, Departure>> {
  const once = new Map<string, Array<string>>()
  let open = sought.length > 0 ? yield* likelyCommits(root, sought) : []
  for (let searched = 0; searched < TREES && open.length > 0; searched++) {
    const votes = Object.entries(
      Arrays.groupBy(
        open.flatMap(({ commits }) => commits.slice(0, 1)),
        (commit) => `#${commit}`,
      ),
    )
    const commit = votes.sort((a, b) => b[1].length - a[1].length)[0]?.[1][0]
    if (!commit) break
    for (const [name, paths] of yield* holdersOf(root, [...new Set(open.map(({ name }) => name))], commit)) {
      const own = [...paths].filter((path) => !NOT_OURS.test(path))
      if (own.length > 0) once.set(name, own)
    }
    open = open.flatMap(({ name, commits }) =>
      once.has(name) ? [] : { name, commits: commits.filter((each) => each !== commit) },
    )
  }
  // The checkout's index leaves out large and generated files.
  const present = yield* holdersOf(root, [...once.keys()])
  const kind: NameKind = {
    token: /[\w$]+/g,
    lineWith: (name) => `(^|[^A-Za-z0-9_$])${name}([^A-Za-z0-9_$]|$)`,
    defines: (before, after) =>
      DEFINING.test(before) ||
      (/^[\s"'\w<>[\],*&]*$/.test(before) &&
        !/\b(?:if|while|return|await|for|new)\b/.test(before) &&
        /^["']?\??\s*(?::|=(?!=)|\(.*\{\s*$)/.test(after)),
    isPresent: (name) => checkout.findIdentifier(name).length > 0,
  }
  const traced = yield* Effect.forEach(
    [...once].filter(([name]) => !present.has(name)),
    ([name, paths]) =>
      Effect.map(
        traceName(
          root,
          name,
          paths.map((path) => `:(literal)${path}`),
          kind,
        ),
        (departure) => (departure ? [[name, departure] as const] : []),
      ),
    { concurrency: 4 },
  )
  return new Map(traced.flat())
})
