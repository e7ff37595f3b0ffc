// Reads the commands that run the project's own program.

import type { ClaimLine } from '../lines.ts'
import type { Claim, Evidence } from '../model.ts'

const RUN =
  /^\s{0,20}(?:\$ )?((?:npx|bunx|uvx|uv run|poetry run) )?(?:\.\/(?:bin\/)?)?([\w@][\w@/-]*)(?= |$)([^;&|"']*)/
const SUBCOMMAND = /^ ([a-z][a-z-]+[a-z])(?= -| [<[]| *$)/g
const OPTION = / --(?!help|version)(?:no-)?([a-z][a-z-]+[a-z])(?![\w-])/g

/** The program that `npx` is to find in the project's own package, and the subcommand and options that it is given. */
export const programClaims = (command: string, at: number, line: ClaimLine, { checkout }: Evidence): Array<Claim> => {
  const [, runner = '', program = '', rest = ''] = RUN.exec(command) ?? []
  if (!checkout.names.includes(program) || checkout.dependencies.has(program)) return []
  const claim = { form: 'command', at, line } as const
  // What follows `--` is for another program.
  const [own = ''] = rest.split(' -- ')
  const words = [SUBCOMMAND, OPTION].flatMap((pattern) => [...own.matchAll(pattern)])
  return [
    ...(/^(?:npx|bunx)/.test(runner) ? [{ ...claim, kind: 'program', name: program, written: program } as const] : []),
    ...words.map(
      ({ 0: written, 1: name = '' }): Claim => ({ ...claim, kind: 'argument', name, written: written.trim() }),
    ),
  ]
}
