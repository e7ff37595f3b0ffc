import { RegExp as RegExps } from 'effect'
import { isMissing } from '../../verify/stale.ts'
import { sourcesNamed } from '../members.ts'
import type { Case, Evidence } from '../model.ts'
import { type DriftKind, departure, type Fault } from './kind.ts'

/** The files that may define a task for each program. */
const TASK_FILES: Readonly<Record<string, RegExp>> = {
  make: /^(?:gnu)?makefile|\.(?:mk|make)$/i,
  just: /^\.?justfile$|\.just$/i,
}
const NODE_TASK_FILE = /^package\.(?:json5?|yaml)$/
/** Such a task file has targets that it does not spell: it takes them from elsewhere, or from a pattern. */
const OPEN_ENDED = /^(?:[-s]?include|import\??|mod\??|set fallback)\s|^(?:%|\.DEFAULT) *:|\$\(eval /m
/** `npm run` and `pnpm run` run nothing but scripts. The other forms also run programs and the manager's own commands. */
const ONLY_SCRIPTS = /^p?npm (?:.* )?run(?:-script)? |^npm test$|^(?:pnpm|yarn|bun) .*\w:\w\S*$|^(?:make|just) /

const matchesPatternRule = (name: string, source: string): boolean =>
  [...source.matchAll(/^([\w.-]*)(?:%|\$\(\w+\))([\w.-]*) *:(?!=)/gm)].some(
    ([, start = '', end = '']) => start + end !== '' && name.startsWith(start) && name.endsWith(end),
  )

/** Such a file writes a Makefile. */
const WRITES_A_MAKEFILE = /^(?:CMakeLists\.txt|configure(?:\.\w+)?|premake\d?\.lua|extconf\.rb)$|\.pro$/

/** Whether no task file could define a script. Where there is none, only `make` is surely meant to have one. */
const isUndefined = ({ name, written, base, line }: Case, evidence: Evidence): boolean => {
  const [program = ''] = written.split(' ')
  const isTaskFile = TASK_FILES[program] ?? NODE_TASK_FILE
  const sources = base ? [evidence.read(`${base}/package.json`)] : sourcesNamed(isTaskFile, evidence)
  // A fence without a language may hold prose, such as "make sure".
  const isCommand = !line.fence || line.language !== ''
  if (sources.length === 0)
    return program === 'make' && isCommand && sourcesNamed(WRITES_A_MAKEFILE, evidence).length === 0
  const escaped = RegExps.escape(name)
  const spelt = new RegExp(
    program in TASK_FILES ? `^(?![\\t#]|\\.PHONY)(?:.*[^\\w\\n-])?${escaped}(?![\\w-])` : `"${escaped}" *:`,
    'm',
  )
  const mayDefine = (source: string): boolean =>
    spelt.test(source) || OPEN_ENDED.test(source) || matchesPatternRule(name, source)
  return !sources.some(mayDefine)
}

const notInItsFile = ({ name, holders }: Case): Fault | undefined =>
  holders && { message: `There is no ${name} in ${holders.join(' or ')}.` }

/** What can be wrong with a script or a symbol. */
export const NAME_KINDS: ReadonlyArray<DriftKind> = [
  {
    id: 'script-left',
    of: 'script',
    isProof: true,
    examine: departure,
    finds: ['Run `npm run seed` first.', '```sh\npnpm seed\n```'],
    passes: ['Run `npm run lint` first.'],
  },
  {
    id: 'script-never-there',
    of: 'script',
    examine: (subject, evidence) =>
      ONLY_SCRIPTS.test(subject.written) && isUndefined(subject, evidence)
        ? { message: `Nothing defines ${subject.name} for \`${subject.written}\`.` }
        : undefined,
    finds: ['Run `npm run verify`.', 'Run `make proto`.', 'Run `pnpm db:reset`.', 'Run `cd web && npm run lint`.'],
    passes: [
      'Run `pnpm install`, `yarn tsc`, `make check`, `make image-arm` and `just fmt`.',
      'Run `cd web && npm run dev`.',
    ],
  },
  {
    id: 'symbol-left',
    of: 'symbol',
    isProof: true,
    examine: (subject) => (subject.past?.wasOnlyUsed ? undefined : departure(subject)),
    finds: ['Call `readRows` first.'],
    passes: [
      'The bank sends `pageSize` and `bankState`, and the mock has `side_effect`.',
      'React has `useLayoutEffect`.',
      'Pair each `setInterval` with a way to stop it.',
    ],
  },
  {
    id: 'symbol-in-another-file',
    of: 'symbol',
    isProof: true,
    examine: (subject, { checkout }) =>
      isMissing({ ...subject, kind: 'symbol' }, checkout) ? undefined : notInItsFile(subject),
    finds: ['Call `openPool` in `src/importer.ts`.'],
    passes: ['Call `openPool` in `src/db/pool.ts`.', 'Call `openPool` before `src/importer.ts` runs.'],
  },
  {
    id: 'symbol-not-in-its-file',
    of: 'symbol',
    examine: notInItsFile,
    finds: ['The limit is in `pool.ts` (MAX_CLIENTS).', 'Add to POOL_KINDS in `src/db/pool.ts`.'],
    passes: ['Add `drainPool` in `src/db/pool.ts`.'],
  },
  {
    id: 'symbol-never-there',
    of: 'symbol',
    examine: ({ name, isMeantAsOurs }) => (isMeantAsOurs ? { message: `The code has no ${name}.` } : undefined),
    finds: ['- `openPool` opens it.\n- `closePool` closes it.\n- `drainPool` empties it.'],
    passes: [
      '- `openPool` opens it.\n- `useEffect` runs it.\n- `useMemo` keeps it.',
      '- `openPool`\n- `closePool`\n- **The bank has two kinds**: `SharedPool` and another',
      '- `openPool`\n- `closePool`\n- `LEDGER_READ_ONLY`',
      '- `openPool`\n- `closePool`\n- `poolLimits`',
    ],
  },
]
