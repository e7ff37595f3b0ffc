// Names that are not this repository's to have. They are excused even if history had them.

import { posix } from 'node:path'
import { RegExp as RegExps } from 'effect'
import { fixedPartOf } from '../claims/globs.ts'
import { basesOf } from '../layout.ts'
import type { Evidence, Suspect } from '../model.ts'
import { type Excuse, says, shows } from './excuse.ts'

const REPOSITORY = '(?:repo|repository|repositories|repos|codebase)'
const OURS = '(?:this|the|our|same|current|git|whole|entire|each|per|a|in|at|from|of|to|for|and|key|main)'
const LEAVING = /\bgit clone\b|\b(?:npx|npm|pnpm|yarn|bun) create\b|\bssh \w|\bdocker (?:compose )?(?:exec|run)\b/

const namesOtherRepository = says(
  ['sentence', 'leads', 'heading'],
  `(?:other|another|sibling|separate|external|companion|parent|private|their) (?:\\S+ ){0,2}(?:${REPOSITORY}|project)`,
  `(?:in|of|from) (?:the )?(?!${OURS} )\\S+ ${REPOSITORY}(?! root)|upstream|downstream|inherited from`,
)

/** The commands that come before a name in its fence, or in its span. */
const commandsBefore = ({ line: { codeAbove, text }, at, written }: Suspect): string =>
  [...codeAbove, text.slice(0, Math.max(at, text.indexOf(written, at)))].join('\n')

const hasLeftTheRepository = (suspect: Suspect, { checkout }: Evidence): boolean => {
  const commands = commandsBefore(suspect)
  const folder = [...commands.matchAll(/\bcd ([^\s;&`]+)\s/g)].at(-1)?.[1]?.replace(/^(?:\.\.\/?)+/, '')
  const isOurs = !folder || checkout.findPath(folder).length > 0 || checkout.names.includes(posix.basename(folder))
  return !isOurs || (!folder && LEAVING.test(commands.slice(commands.lastIndexOf('\n') + 1)))
}

/** Whether a name stands where code gives one a meaning: after a keyword, or before an assignment or a type. */
const isDefinedIn = (code: string, name: string): boolean => {
  const escaped = RegExps.escape(name)
  const declared = String.raw`\b(?:const|let|var|val|function|def|fn|func|class|as|for) (?:mut )?(?:[{[(][\w, ]*)?${escaped}\b`
  const assigned = String.raw`^\s*(?:\w+, )*(?=[a-z])${escaped}(?:, \w+)* :?= `
  return new RegExp(`${declared}|${assigned}`, 'm').test(code)
}

/** What belongs to something else. */
export const ELSEWHERE: ReadonlyArray<Excuse> = [
  {
    id: 'other-repository',
    applies: (suspect) => suspect.name.startsWith('../') || namesOtherRepository(suspect),
    excuses: ['It is in `src/fabric.ts` of the sibling repository.', 'See `docs/api.md` in the gauge repo.'],
    leaves: ['It is in `src/fabric.ts` of this repository.'],
  },
  {
    id: 'other-machine',
    kinds: ['path', 'script'],
    applies: says(
      ['sentence', 'leads'],
      '(?:in|inside|within|on) (?:the|a|each) (?:\\w+ )?(?:container|image|sandbox|vm|pod|host|device|bucket|archive)',
    ),
    excuses: ['In the build container, logs go to `src/run.txt`.'],
    leaves: ['The container is built from `docs/image.txt`.'],
  },
  {
    id: 'project-of-a-user',
    kinds: ['path', 'script'],
    applies: says(
      ['sentence', 'leads', 'heading'],
      "(?:your|users?['’]s?|user|consumers?['’]?s?|consuming|target|generated|scaffolded) (?:own )?(?:project|app|repo)\\w*",
    ),
    excuses: ["The plugin reads `src/routes.ts` of the user's project."],
    leaves: ['Routes for users are in `src/routes.ts`.'],
  },
  {
    id: 'other-folder',
    kinds: ['path', 'script', 'member'],
    applies: (suspect, evidence) => suspect.form === 'command' && hasLeftTheRepository(suspect, evidence),
    excuses: ['```sh\ncd ~/gauges\nnpm run verify\n```'],
    leaves: ['```sh\ncd src\nnpm run verify\n```'],
  },
  {
    id: 'ignored',
    kinds: ['path', 'glob'],
    applies: ({ kind, name, file }, { checkout }) => {
      const path = kind === 'glob' ? name.replace(/^\.?\//, '').replace(/\*+/g, 'a') : name
      const paths = basesOf(file.path).map((base) => posix.join(base, path))
      return [...paths, ...(kind === 'glob' ? [fixedPartOf(name)] : [])].some(checkout.isIgnored)
    },
    excuses: ['See [the bundle](out/index.js).'],
    leaves: ['See [the entry](src/index.js).'],
  },
  {
    id: 'defined-by-the-example',
    kinds: ['symbol'],
    applies: ({ name, line: { fence, spans } }) =>
      (fence ? [fence] : spans).some(({ text }) => isDefinedIn(text, name)),
    excuses: ['```ts\nconst readRows = () => []\nreadRows()\n```', 'Export by name: `export function readRows() {}`'],
    leaves: ['```ts\nconst rows = readRows()\n```'],
  },
  {
    id: 'sample-of-a-name',
    kinds: ['symbol'],
    applies: shows(
      ['before'],
      /\b(?:e\.g\.|such as|for example|like|\w+[-_ ]?case)\W*(?:`…`\W*(?:(?:and|or) \W*)?)*$/i,
    ),
    excuses: ['Start with a verb (e.g. `flushBatch`, `readRows`).', 'Functions are in camelCase: `readRows`.'],
    leaves: ['Call `readRows` for a stream, e.g. a file.'],
  },
  {
    id: 'entry-of-a-package',
    kinds: ['path'],
    applies: ({ name, base }, { checkout: { names, packages, dependencies } }) => {
      const [top = '', ...rest] = name.split('/')
      const isPackage = dependencies.has(top) || [...names, ...packages.flatMap((each) => each.names)].includes(top)
      return base === undefined && isPackage && /^[\w-]+$/.test(rest.at(-1) ?? '')
    },
    excuses: ['Import the fakes from `ledger/testing`.'],
    leaves: ['The fakes are in `lib/ledger/testing`.'],
  },
]
