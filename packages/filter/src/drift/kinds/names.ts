import { posix } from 'node:path'
import { RegExp as RegExps } from 'effect'
import type { Case, Evidence } from '../model.ts'
import { type DriftKind, departure } from './kind.ts'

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

/** Whether the repository has task files for a script's program, and none of them could define it. */
const isUndefined = ({ name, written }: Case, { layout, read }: Evidence): boolean => {
  const [program = ''] = written.split(' ')
  const isTaskFile = TASK_FILES[program] ?? NODE_TASK_FILE
  const sources = layout.files.filter((path) => isTaskFile.test(posix.basename(path))).map(read)
  const escaped = RegExps.escape(name)
  const spelt = new RegExp(
    program in TASK_FILES ? `^(?![\\t#]|\\.PHONY)(?:.*[^\\w\\n-])?${escaped}(?![\\w-])` : `"${escaped}" *:`,
    'm',
  )
  const mayDefine = (source: string): boolean =>
    spelt.test(source) || OPEN_ENDED.test(source) || matchesPatternRule(name, source)
  return sources.length > 0 && !sources.some(mayDefine)
}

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
    finds: ['Run `npm run verify`.', 'Run `make proto`.', 'Run `pnpm db:reset`.'],
    passes: ['Run `pnpm install`, `yarn tsc`, `make check`, `make image-arm` and `just fmt`.'],
  },
  {
    id: 'symbol-left',
    of: 'symbol',
    isProof: true,
    examine: (subject) => (subject.past?.wasOnlyUsed ? undefined : departure(subject)),
    finds: ['Call `readRows` first.'],
    passes: ['React has `useLayoutEffect`.', 'Pair each `setInterval` with a way to stop it.'],
  },
]
