import assert from 'node:assert/strict'
import { delimiter, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { examplesIn, makeRepository, SAMPLE_FILES, scratch } from '@repolore/testing'
import spawn from 'cross-spawn'

/** The checkout that is installed from. */
export const ROOT: string = fileURLToPath(new URL('../../..', import.meta.url))

/** A user's repository outside the checkout, with some sample code and nothing installed. */
export const newProject = (): string => makeRepository(join(scratch(), 'lanternfish'), SAMPLE_FILES)

/** Runs a program that must succeed, and gives its stdout. */
export const run = (cwd: string, program: string, ...args: ReadonlyArray<string>): string => {
  // `npm run` lends this clone's programs, such as pnpm, which a user does not have.
  const folders = (process.env.PATH ?? '').split(delimiter).filter((folder) => !folder.endsWith('.bin'))
  const env = { ...process.env, PATH: folders.join(delimiter), npm_config_audit: 'false', npm_config_fund: 'false' }
  const { status, stdout, stderr } = spawn.sync(program, args, { cwd, env, encoding: 'utf8' })
  assert.equal(status, 0, `${program} ${args.join(' ')}\n${stdout}${stderr}`)
  return stdout
}

/** Runs a line of the manual. It fills in `<clone>` and `$(…)` itself, so that no particular shell is needed. */
export const runLine = (cwd: string, line: string): string => {
  const expanded = line.replace(/\$\((.*)\)/, (_, inner: string) => runLine(cwd, inner))
  const [program = '', ...args] = expanded.trim().split(/\s+/)
  return run(cwd, program, ...args.map((word) => word.replace('<clone>', () => ROOT)))
}

/** The code of a page's first block in a language that holds some text. */
export const documented = (page: string, language: string, text = ''): string => {
  const found = examplesIn(join(ROOT, page), language).find(({ code }) => code.includes(text))
  assert.ok(found, `${page} has no ${language} block that holds "${text}".`)
  return found.code
}

/** Type-checks files of a project with the checkout's compiler. */
export const typeCheck = (project: string, ...files: ReadonlyArray<string>): void => {
  const compiler = join(ROOT, 'node_modules/typescript/bin/tsc')
  run(project, process.execPath, compiler, '--noEmit', '--strict', '--module', 'nodenext', ...files)
}
