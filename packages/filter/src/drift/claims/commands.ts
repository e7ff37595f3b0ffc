// Reads a shell command.

import { posix } from 'node:path'
import { oneOf, type TextRule } from '@repolore/text/internal'
import type { Layout } from '../layout.ts'
import type { ClaimLine } from '../lines.ts'
import type { Claim, Evidence } from '../model.ts'
import { startOf } from '../position.ts'
import { impliedPathClaims } from './implied-paths.ts'
import { memberClaims } from './members.ts'
import { programClaims } from './programs.ts'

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

const INTERPRETER = /(?:^|[\s`])(?:node|tsx|ts-node|bun|python3?|ruby|php|bash|sh|pytest|(?:uv|go|bun|deno) run) $/

/** Whether a path is that of a script which its command runs. */
export const isRun = (claim: Claim): boolean => {
  const { name, line } = claim
  const before = line.text.slice(0, startOf(claim))
  return (
    INTERPRETER.test(before) ||
    (name.startsWith('./') && /(?:^|`|&&)\s*$/.test(before) && /\.(?:sh|ps1|py)$/.test(name))
  )
}

/** The folder of the package in which `cd web && npm run …` looks for its script. Yarn and Bun also look above it. */
const packageEntered = (before: string, written: string, layout: Layout): string | undefined => {
  const folder = /^\s*cd ([\w./-]+) && $/.exec(before)?.[1]
  const isThere = folder && /^p?npm (?!-)/.test(written) && layout.has(posix.join(folder, 'package.json'))
  return isThere ? folder : undefined
}

const scriptClaims = (command: string, at: number, line: ClaimLine, layout: Layout): Array<Claim> =>
  RUNNERS.flatMap(({ pattern }) => [...command.matchAll(pattern)]).map(({ 0: written, 1: name = '', index }) => {
    const base = /(?: -w| --prefix| --workspace)/.test(command)
      ? undefined
      : packageEntered(command.slice(0, index), written, layout)
    return { kind: 'script', form: 'command', name, written, at: at + index, line, base }
  })

/** What a command runs, and what it gives to that. `at` is the column in which the command starts. */
export const commandClaims = (command: string, at: number, line: ClaimLine, evidence: Evidence): Array<Claim> => [
  ...scriptClaims(command, at, line, evidence.layout),
  ...memberClaims(command, at, line),
  ...programClaims(command, at, line, evidence),
  ...impliedPathClaims(command, at, line, evidence.layout),
]
