// Runs the examples of every kind of drift, and of every reason to pass a name over, against one repository.

import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { DRIFT_KINDS, EXCUSES_OF_DRIFT } from '@repolore/filter/internal'
import { locateRepository, readCheckout } from '@repolore/repository'
import { parseContents } from '@repolore/splice'
import { commitAll } from '@repolore/testing'
import { Effect, Result } from 'effect'
import { expect, it } from 'vitest'
import { findDrift } from '../src/upkeep/drift.ts'
import { createWorld } from './world.ts'

const manifestOf = (scripts, dependencies) => JSON.stringify({ name: 'ledger', scripts, dependencies }, null, 2)

const THEN = {
  'package.json': manifestOf(
    { lint: 'biome check', seed: 'node seed' },
    {
      react: '^18.2.0',
      moment: '2.30.0',
      jest: '^29.0.0',
      pino: '^9.0.0',
      '@radix-ui/react-tabs': '^1.1.0',
      'csv-parse': '^5.0.0',
    },
  ),
  'old/rows.ts': 'export const readRows = () => setInterval(poll, 5)\nsend(query["pageSize"])\n',
  'old/tests/rows.py': 'fake(\n  side_effect=[],\n)\n',
  'old/bank.py': 'pick(raw, "bankState")\n',
  'backfill.js': 'fill()\n',
  'src/rates.json': '{}\n',
  'go.mod': 'module ledger\n\ngo 1.22\n\nrequire example.test/tools/go-http-mock v1.2.0\n',
  'src/db/queries.ts': 'export const all = 1\n',
  'old/rows.md': 'Rows\n',
  'lib/ledger/testing/fakes.ts': 'export {}\n',
  'AGENTS.md':
    'Call `readRows`, `pageSize`, `bankState`, `side_effect` and `setInterval`. We use `moment`, `pino`, `csv-parse`, `go-http-mock`, Radix and Jest.\n',
}
const NOW = {
  'checks/poolLimits.test.ts': '',
  'package.json': manifestOf({ lint: 'biome check' }, { react: '^19.0.0', tailwindcss: '^4.1.0', zod: '>=3' }),
  'src/db/pool.ts': "import pino from 'pino'\nmkdirSync(join(base, 'spool'))\nexport let openPool\n",
  'src/db/clients.ts': '// This stands in for go-http-mock.\nimport "csv-parse"\nlet dryRun, closePool\n',
  'src/db/queries/index.ts': 'export const first = 2\n',
  'tools/backfill.js': 'write("rates.json", "queries")\n',
  '.github/workflows/ci.yml': 'steps:\n  - uses: actions/cache@v4\n',
  'web/queries.ts': 'export const other = 3\n',
  'web/package.json': JSON.stringify({ scripts: { dev: 'vite' } }),
  'gauges/__init__.py': '',
  'gauges/scan.py': '',
  'go.mod': 'module ledger\n\ngo 1.25.0\n',
  'composer.json': JSON.stringify({ require: { 'laravel/framework': '^13.0', php: '^8.3' } }),
  'compose.yml': 'services:\n  db:\n    image: postgres:18-alpine\n',
  'settings.gradle.kts': 'include(":app", ":core:data")\n',
  'docs/guide.md': '# Guide\n',
  '.cursor/mcp.json': '{}\n',
  '.gitignore': 'out/\n',
  'uploads/.gitignore': '*\n!.gitignore\n',
  'docs/Rows.lean': '',
  Makefile: 'check:\n\ttrue\nimage-%:\n\ttrue\n',
}

/** For each of some texts of a context file, the kinds of its findings. */
const kindsIn = async (texts) => {
  const world = createWorld(THEN, { name: 'ledger' })
  for (const path of ['old', 'lib', 'src/db/queries.ts', 'backfill.js', 'src/rates.json'])
    rmSync(join(world.root, path), { recursive: true })
  commitAll(world.write(NOW))
  // Front matter is a rule file's. History is searched from the day of the first file.
  const pathOf = (text, at) => (text.startsWith('---') ? `.cursor/rules/${at}.mdc` : `${at}.md`)
  const files = [THEN['AGENTS.md'], ...texts].map((text, at) => {
    const path = at === 0 ? 'AGENTS.md' : pathOf(text, at)
    return { ...Result.getOrThrow(parseContents(text, path)), path }
  })
  const drift = await world.run(
    Effect.gen(function* () {
      const repository = yield* locateRepository(world.root)
      return yield* findDrift(files, repository, yield* readCheckout(repository, ['ledger']))
    }),
  )
  const kindsOf = (file) => [...new Set(drift.flatMap(({ path, kind }) => (path === file.path ? kind : [])))]
  return Object.fromEntries(files.slice(1).map((file) => [file.text, kindsOf(file)]))
}

it('finds the examples of each kind as that kind, and passes those that only look alike', async () => {
  const expected = DRIFT_KINDS.flatMap(({ id, finds, passes }) => {
    expect(finds.length * passes.length, id).toBeGreaterThan(0)
    return [...finds.map((text) => [text, [id]]), ...passes.map((text) => [text, []])]
  })
  expect(await kindsIn(expected.map(([text]) => text))).toEqual(Object.fromEntries(expected))
})

it('passes over the examples of each excuse, and none of their twins', async () => {
  const expected = EXCUSES_OF_DRIFT.flatMap(({ id, excuses, leaves }) => {
    expect(excuses.length * leaves.length, id).toBeGreaterThan(0)
    return [...excuses.map((text) => [text, []]), ...leaves.map((text) => [text, [expect.any(String)]])]
  })
  expect(await kindsIn(expected.map(([text]) => text))).toEqual(Object.fromEntries(expected))
})

it('reports a symbol on each line of a file that places it in one of our files', async () => {
  const [alone, placed] = [
    'Rows are found in ROW_KINDS.',
    'See ROW_KINDS in `pool.ts`.\n\nRows are found in ROW_KINDS.',
  ]
  expect(await kindsIn([alone, placed])).toEqual({
    [alone]: [],
    [placed]: ['symbol-not-in-its-file', 'symbol-never-there'],
  })
})
