// Reads the scripts that a shell command runs.

import { oneOf, type TextRule } from '@repolore/text/internal'
import type { ClaimLine } from '../lines.ts'
import type { Claim } from '../model.ts'

/** A command starts a line or a span, or follows another, after any variables. */
const START = String.raw`(?<=(?:^|&&|[;|]|\$ )\s{0,20}(?:\w{1,40}=\S{0,80} ){0,3})`
/** A name that goes on with a wildcard, a placeholder or a path is none. */
const NAME = String.raw`(\w(?:[\w:.-]*\w)?)(?=$|[\s;&|)])`
const IN_PACKAGE = String.raw`(?: (?:--filter|-F|workspace)[ =]\S+| -[rw])*`

/** Ways to run a script. The first group is its name. */
export const RUNNERS: ReadonlyArray<TextRule> = [
  {
    id: 'package-manager',
    pattern: new RegExp(
      `${START}${oneOf('npm', 'pnpm', 'yarn', 'bun', 'composer')}${IN_PACKAGE} run(?:-script)? ${NAME}`,
      'g',
    ),
    matches: ['npm run build', 'cd web && CI=1 pnpm --filter till run db:seed'],
    rejects: ['npm run <script>', 'npm run test:*', 'bun run src/main.ts'],
  },
  {
    id: 'without-run',
    pattern: new RegExp(
      `${START}(?:(?:pnpm|yarn|bun(?! test| build))${IN_PACKAGE}|npm(?= start| test)) (?!run\\b|workspace\\b)${NAME}`,
      'g',
    ),
    matches: ['pnpm lint', 'npm test'],
    rejects: ['npm install', 'bun test', 'we use pnpm here'],
  },
  {
    id: 'task-file',
    pattern: new RegExp(`${START}(?:make|just) ${NAME}(?!.* -[Cf] )`, 'g'),
    matches: ['make proto', '$ just fmt'],
    rejects: ['make -C docs html', 'make html -C docs', '# then make sure', 'make DEBUG=1'],
  },
]

/** The scripts that a command runs. `at` is the column in which the command starts. */
export const scriptClaims = (command: string, at: number, line: ClaimLine): Array<Claim> =>
  RUNNERS.flatMap(({ pattern }) => [...command.matchAll(pattern)]).map(({ 0: written, 1: name = '', index }) => ({
    kind: 'script',
    form: 'command',
    name,
    written,
    at: at + index,
    line,
  }))
