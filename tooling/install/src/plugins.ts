import assert from 'node:assert/strict'
import { join } from 'node:path'
import { isolatedEnv, scratch, start, writeTree } from '@repolore/testing'
import { documented, newProject, runLine, typeCheck } from './project.ts'

const PAGE = 'docs/plugins.md'

/** Types that had decayed to `any` would pass the example too, so these mistakes must be refused. */
const MISTAKES = `import { defineConfig, defineFilter, defineSource } from 'repolore'
import { testFilter } from 'repolore/tester'
// @ts-expect-error
defineFilter({ name: 'a', run: () => ({ action: 'delete', reason: '' }) })
// @ts-expect-error
defineFilter({ name: 'a', run: (_, { checkout }) => void checkout.findEverything() })
// @ts-expect-error
defineSource({ name: 'a', read: () => [{ id: 1 }] })
// @ts-expect-error
defineConfig({ alias: [] })
// @ts-expect-error
testFilter({ name: 'a', run: () => {} }, 1)
`

/** The files of the worked example, as the page prints them. */
export const workedExample = (): Record<'incidents.json' | 'repolore.config.mjs' | 'repolore.test.mjs', string> => ({
  'incidents.json': documented(PAGE, 'json'),
  'repolore.config.mjs': documented(PAGE, 'js', 'defineConfig'),
  'repolore.test.mjs': documented(PAGE, 'js', 'testFilter'),
})

/** Runs the worked example's tests in a project. */
export const expectTestsToPass = (project: string): void =>
  assert.match(runLine(project, documented(PAGE, 'sh', '--test')), /pass 3/)

/** Follows the worked example in a team's own repository: install, write, test, and turn on. */
export const checkPlugins = async (): Promise<void> => {
  const project = newProject()
  runLine(project, documented(PAGE, 'sh', 'pack.mjs repolore'))
  writeTree(project, { ...workedExample(), 'mistakes.mts': MISTAKES, 'mistakes.cts': MISTAKES })
  expectTestsToPass(project)
  typeCheck(project, 'mistakes.mts', 'mistakes.cts')
  for (const line of documented(PAGE, 'sh', 'tsc').trim().split('\n')) runLine(project, line)

  const command = join(project, 'node_modules/repolore/apps/cli/dist/repolore.js')
  const launch = { cwd: project, env: { ...isolatedEnv(scratch()), REPOLORE_WITHOUT: 'pieces' } }
  const { stdout, all } = await start(process.execPath, [command, '--dry-run'], launch).ended
  assert.ok(stdout.includes(documented(PAGE, 'diff')), all)
  console.log('ok the worked example of plugins: its install, tests, types and diff')
}
