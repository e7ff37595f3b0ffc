import assert from 'node:assert/strict'
import { copyFileSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { startPieces } from '@repolore/simulator'
import { examplesIn, FACTS, isolatedEnv, scratch, start, summary, writeNotes, writeTree } from '@repolore/testing'
import { expectSync } from './command.ts'
import { expectTestsToPass, workedExample } from './plugins.ts'
import { documented, newProject, ROOT, run, runLine, typeCheck } from './project.ts'

const TOOLS = fileURLToPath(new URL('../node_modules/.bin', import.meta.url))
const LIBRARIES = readdirSync(join(ROOT, 'packages'))
const readmeOf = (name: string): string => `packages/${name}/README.md`
const installLine = (names: string): string => `npm install $(node <clone>/tooling/install/pack.mjs ${names})`

/** The first example of a library's README prints what it says, in a project that has the library. */
const expectExample = async (project: string, name: string, env: Record<string, string> = {}): Promise<void> => {
  const [example] = examplesIn(join(ROOT, readmeOf(name)), 'js')
  assert.ok(example)
  writeTree(project, { 'use.mjs': example.code })
  const launch = { cwd: project, env: { ...isolatedEnv(scratch()), ...env } }
  const { stdout, all } = await start(process.execPath, ['use.mjs'], launch).ended
  assert.equal(stdout, example.output, `${readmeOf(name)}\n${all}`)
}

/** The redactor's documented command installs it alone, and its example runs and type-checks. */
export const checkRedactor = async (): Promise<void> => {
  const project = newProject()
  runLine(project, documented(readmeOf('redact'), 'sh'))
  assert.deepEqual(readdirSync(join(project, 'node_modules/@repolore')), ['redact'])
  assert.ok(!readdirSync(join(project, 'node_modules')).includes('effect'))
  await expectExample(project, 'redact')
  typeCheck(writeTree(project, { 'use.mts': documented(readmeOf('redact'), 'js') }), 'use.mts')
  console.log("ok the redactor alone, with its README's example from JavaScript and TypeScript")
}

/** The worked example of plugins also passes with the libraries' own import paths. */
export const checkLibraryTesters = (): void => {
  const project = newProject()
  runLine(project, documented('docs/plugins.md', 'sh', 'pack.mjs filter retrieval'))
  const files = workedExample()
  const testers = `import { testFilter } from '@repolore/filter/tester'
import { testSource } from '@repolore/retrieval/tester'`
  writeTree(project, {
    ...files,
    'repolore.config.mjs': files['repolore.config.mjs'].replace("'repolore'", "'@repolore/core'"),
    'repolore.test.mjs': files['repolore.test.mjs'].replace(/^.*'repolore\/tester'$/m, testers),
  })
  expectTestsToPass(project)
  console.log("ok the testers, by the libraries' import paths")
}

/** Every library is a sound package, and does what its README shows. One install serves them all. */
export const checkLibraries = async (): Promise<void> => {
  const project = newProject()
  runLine(project, installLine(LIBRARIES.join(' ')))
  for (const file of readdirSync(join(project, 'tarballs'))) {
    const tarball = join(project, 'tarballs', file)
    run(project, join(TOOLS, 'publint'), '--strict', tarball)
    run(project, join(TOOLS, 'attw'), '--profile', 'esm-only', tarball)
  }
  console.log('ok publint and the types check')

  const memories = [summary([FACTS.decision])]
  writeNotes(join(project, 'notes'), memories)
  const pieces = await startPieces(memories)
  const withExample = LIBRARIES.filter((name) => examplesIn(join(ROOT, readmeOf(name)), 'js').length > 0)
  for (const name of withExample) {
    assert.equal(documented(readmeOf(name), 'sh').trim(), installLine(name))
    await expectExample(project, name, { PIECES_MCP_URL: pieces.url })
  }
  await pieces.stop()
  console.log(`ok the examples in ${withExample.length} READMEs`)

  copyFileSync(join(ROOT, 'examples/own-pipeline/sync.js'), join(project, 'sync.mjs'))
  await expectSync(join(project, 'sync.mjs'))
  console.log('ok a pipeline of its own from the libraries')
}
