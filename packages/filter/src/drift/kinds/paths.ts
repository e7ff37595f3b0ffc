import { posix } from 'node:path'
import { mentionsIn } from '@repolore/text/internal'
import { isRun } from '../claims/commands.ts'
import { says } from '../excuses/excuse.ts'
import { pathsMeantBy } from '../holds.ts'
import { basesOf, endsIn, SOURCE_FILE, tidy } from '../layout.ts'
import type { Case, Evidence } from '../model.ts'
import { type DriftKind, departure, type Fault } from './kind.ts'

const POINTER =
  /\b(?:see|read|refer to|consult|follow|(?:documented|described|defined|listed|details) in) (?:\S+\.md,? (?:and )?)*\W*$/i

const isCalledGenerated = says(['sentence'], '(?:auto-?)?generated')

const missing = ({ name }: Case): Fault => ({ message: `There is no ${name}.` })

const hasFolder = ({ name }: Case): boolean => tidy(name).includes('/')

/** `src/rows.ts` and `src/rows/` can only be paths. `src/rows.Parse` and `src/rows` may be something else. */
const isFileOrFolder = ({ name }: Case, { layout }: Evidence): boolean => {
  if (name.endsWith('/') || mentionsIn(posix.basename(name))[0]?.kind === 'path') return true
  // The repository's own files tell which other extensions there are.
  const extension = posix.extname(name)
  return /^\.[a-z]{2,}$/.test(extension) && layout.files.some((file) => file.endsWith(extension))
}

/** Whether a path's first folder is in one of the folders that its file's paths start from, or in a package. */
const startsHere = ({ name, file }: Case, { layout, checkout }: Evidence): boolean => {
  const [top = ''] = tidy(name).split('/')
  const bases = [...basesOf(file.path), ...checkout.packages.map(({ dir }) => dir)]
  return bases.some((base) => layout.has(posix.join(base, top)))
}

/** Whether a path starts at a folder of source code deeper in the repository. */
const startsFurtherIn = ({ name, form }: Case, { layout }: Evidence): boolean => {
  const [top = ''] = tidy(name).split('/')
  return form === 'span' && layout.named(top).some((path) => endsIn(path, `src/${top}`))
}

/** Whether a line sends its reader to a document, and neither it nor another line says where that is. */
const isPointedTo = ({ name, before, after, file }: Case): boolean =>
  /^[\w-]+\.md$/.test(name) && POINTER.test(before) && !/^ (?:at|in|of) /.test(after) && !file.text.includes(`/${name}`)

/** What can be wrong with a path. */
export const PATH_KINDS: ReadonlyArray<DriftKind> = [
  {
    id: 'wrong-case',
    of: 'path',
    isProof: true,
    examine: (subject, evidence) => {
      const { name, form, base } = subject
      const [found] = pathsMeantBy(subject, evidence)
      const isExact =
        base !== undefined ||
        (form !== 'word' && form !== 'code' && hasFolder(subject) && isFileOrFolder(subject, evidence))
      if (!found || !isExact || endsIn(found, name)) return undefined
      const newName = name.replace(tidy(name), () => found.slice(-tidy(name).length))
      return { message: `${name} is spelt ${newName}, and letter case counts on Linux.`, newName }
    },
    finds: ['See `docs/GUIDE.md`.', 'See [the guide](Docs/guide.md).'],
    passes: ['See `docs/guide.md`.', 'Guide.md has more.'],
  },
  {
    id: 'path-left',
    of: 'path',
    isProof: true,
    examine: (subject, { layout }) => {
      const { name, base, past, file, isSpeltInCode } = subject
      // git has stopped tracking a file that the code still writes.
      if (isSpeltInCode && isCalledGenerated(subject)) return undefined
      const places = base === undefined ? basesOf(file.path).map((each) => posix.join(each, tidy(name))) : [tidy(name)]
      if (places.some(layout.has)) return undefined
      // A file's bare name may be that of any such file.
      const isExact = base !== undefined || name.includes('/') || isRun(subject)
      const isSamePlace = isExact && places.includes(past?.from ?? '')
      const isSameSource = base === undefined && hasFolder(subject) && SOURCE_FILE.test(name) && !isRun(subject)
      return isSamePlace || isSameSource ? departure(subject) : undefined
    },
    finds: [
      'Rows come from `old/rows.ts`.',
      'One reader, such as old/rows.ts, is enough.',
      '@old/rows.md',
      'Run `cd old && ls`.',
      '`pool.ts` calls `queries.ts`.',
      'Start at `old/rows.ts::main`.',
      'Examples: testing/fakes.ts',
      '```sh\nnode backfill.js\n```',
    ],
    passes: [
      'Rows come from `src/importer.ts`.',
      '```sh\ncd tools\nnode backfill.js\n```',
      '`backfill.js` fills the gaps.',
      '`src/rates.json` is generated.',
    ],
  },
  {
    id: 'ending-left',
    of: 'path',
    examine: (subject) => (subject.base === undefined ? departure(subject) : undefined),
    finds: ['Rows come from `rows.ts`.'],
    passes: ['Keep one file a topic, such as `rows.ts`.'],
  },
  {
    id: 'dead-import',
    of: 'path',
    examine: ({ form, name }) => (form === 'import' ? { message: `There is no ${name} to import.` } : undefined),
    finds: ['@docs/testing.md', 'Follow @STYLE.md.'],
    passes: ['@docs/guide.md', 'Ask @dana about @types/node.', 'Write `@docs/testing.md`.', '@~/notes/mine.md'],
  },
  {
    id: 'dead-link',
    of: 'path',
    examine: (subject, evidence) => {
      // A site's pages are linked from its own root.
      const isOnASite = subject.line.text.includes(`(/${subject.written}`) && !startsHere(subject, evidence)
      return subject.form === 'link' && isFileOrFolder(subject, evidence) && !isOnASite ? missing(subject) : undefined
    },
    finds: ['See [the rules](RULES.md#tests).'],
    passes: ['See [the guide](/docs/guide.md), [a page](/customize/browser/) and [the issues](../../issues).'],
  },
  {
    id: 'tree-entry',
    of: 'path',
    examine: (subject) => (subject.form === 'tree' ? missing(subject) : undefined),
    finds: [
      '```\nsrc/\n  importer.ts  # reads\n  guide.md\ndocs/\n  guide.md\n```',
      '```\nledger/\n├── src\n│   ├── importer.ts\n│   └── views/\n└── package.json\n```',
      '```\nsrc/\n  db/  # pool.ts, locks.ts\n```',
    ],
    passes: [
      '```\nplugin/\n├── src/\n│   ├── hooks.ts\n│   └── views/\n└── manifest.json\n```',
      '```\nsrc/\n  db/  # pool.ts, as in knexfile.js\n```',
    ],
  },
  {
    id: 'path-never-there',
    of: 'path',
    examine: (subject, evidence) => {
      const isStated = subject.form !== 'code' && hasFolder(subject) && isFileOrFolder(subject, evidence)
      return isStated && (startsHere(subject, evidence) || startsFurtherIn(subject, evidence))
        ? missing(subject)
        : undefined
    },
    finds: [
      'Totals are in `src/totals.ts`.',
      'The proof is in `docs/Sums.lean`.',
      'Views are in `src/ui/views/`.',
      'Locks are in `db/locks/`.',
      'Run `python -m gauges.report`.',
    ],
    passes: [
      'Run `python -m gauges.scan`.',
      'It follows `lodash/fp/map.js`.',
      'Call `src/totals.Sum`.',
      '```ts\nopen("src/totals.ts")\n```',
    ],
  },
  {
    id: 'file-never-there',
    of: 'path',
    examine: (subject, evidence) => {
      return isFileOrFolder(subject, evidence) && (isRun(subject) || isPointedTo(subject) || subject.isMeantAsOurs)
        ? missing(subject)
        : undefined
    },
    finds: [
      'Run `node scan-buoys.mjs`.',
      'See `HOOKS.md` for the protocol.',
      '```sh\n./deploy.sh\n```',
      '- `pool.ts` connects.\n- `importer.ts` reads.\n- `totals.ts` adds up.',
    ],
    passes: [
      'Each plugin has a `manifest.json`.',
      'See HOOKS.md at the company root.',
      'Hooks are in `../gauges/HOOKS.md`.\n\nSee HOOKS.md.',
    ],
  },
]
