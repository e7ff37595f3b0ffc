// The manual's examples, run as they are printed.
import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { startDocs } from '@repolore/simulator'
import { examplesIn, FACTS, git, start, summary, writeNotes, writeTree } from '@repolore/testing'
import { expect, it, onTestFinished } from 'vitest'
import { createWorld } from './world.ts'

const ROOT = fileURLToPath(new URL('../../..', import.meta.url))
const TSX = join(ROOT, 'node_modules/tsx/dist/cli.mjs')
const PAGES = git(ROOT, 'ls-files', '*.md').split('\n').filter(Boolean)
const examples = (page, language) => examplesIn(join(ROOT, page), language)
const read = (page) => readFileSync(join(ROOT, page), 'utf8')

const sampleWorld = async () => {
  const world = await createWorld()
  writeNotes(join(world.root, 'notes'), [summary([FACTS.gotcha])])
  return world
}

const commands = PAGES.flatMap((page) => examples(page, 'sh')).flatMap(
  ({ code }) => code.match(/^repolore\b[^#\n]*/gm) ?? [],
)

/** What each command prints, or leaves in a file, in the sample world. The first row whose words open the command line counts. */
const RESULTS = [
  ['init', { 'AGENTS.md': FACTS.decision }],
  ['sync --target claude --target gemini', { 'CLAUDE.md': FACTS.decision, 'GEMINI.md': FACTS.decision }],
  ['--days 30 --dry-run', { stdout: `+- ${FACTS.decision}`, 'AGENTS.md': undefined }],
  ['workspace --dry-run', { stdout: `+- ${FACTS.decision}`, 'AGENTS.md': undefined }],
  ['remember', { stderr: 'Saved: ' }],
  ['check', { stderr: '0 problems' }],
  ['sources', { stdout: '1 memory' }],
  ['explain', { stdout: 'added (judge)' }],
  ['redact --check', { stderr: '0 findings' }],
  ['redact', { stdout: 'flushBatch' }],
  ['doctor', { stdout: 'ok: It is PiecesOS' }],
  ['pieces chain', { stdout: 'Lanternfish Importer' }],
  ['pieces config cursor', { stdout: '"mcpServers"' }],
  ['pieces config claude-code', { stdout: 'claude mcp add repolore' }],
  ['docs search', { stdout: '- /mcp' }],
  ['candidates', { stdout: `> - ${FACTS.bug}` }],
  ['ask', { stdout: FACTS.decision }],
  ['search', { stdout: FACTS.bug }],
]
const PLAIN_SYNC = { 'AGENTS.md': FACTS.decision }

it.each(commands)('%s', async (line) => {
  const world = await sampleWorld()
  const docs = await startDocs({ '/mcp': 'ports' })
  onTestFinished(docs.stop)
  const args = line
    .match(/"[^"]*"|\S+/g)
    .slice(1)
    .map((word) => word.replaceAll('"', ''))
  const wanted = args.length === 0 ? PLAIN_SYNC : RESULTS.find(([words]) => args.join(' ').startsWith(words))?.[1]
  expect(wanted, 'Add a row to RESULTS for this command.').toBeDefined()

  const ended = await world.run(args, 'y\n', { env: { REPOLORE_DOCS_URL: docs.url } })
  expect(ended).toMatchObject({ code: 0 })
  for (const [place, text] of Object.entries(wanted)) {
    const found = place in ended ? ended[place] : world.read(place)
    expect(found, place).toEqual(text && expect.stringContaining(text))
  }
})

it.each(PAGES.filter((page) => page.startsWith('packages/') && examples(page, 'js').length > 0))(
  'the code in %s prints what it says',
  async (page) => {
    const { launch } = await sampleWorld()
    const [{ code, output }] = examples(page, 'js')
    // Inside its package, so that the package and its dependencies resolve.
    const script = join(ROOT, dirname(page), 'readme-example.tmp.mjs')
    writeFileSync(script, code)
    onTestFinished(() => rmSync(script))
    expect(await start(process.execPath, [TSX, script], launch).ended).toMatchObject({ code: 0, stdout: output })
  },
)

it('the sample settings, config and note work', async () => {
  const { run, write, home } = await createWorld({ memories: [summary([FACTS.bug])] })
  const [settings, config] = examples('docs/settings.md', 'json')
  for (const folder of ['config', 'Library/Application Support'])
    writeTree(home, { [`${folder}/repolore/config.json`]: settings.code })
  writeTree(home, { 'notes/a.md': examples('docs/sources.md', 'markdown')[0].code })
  write({ 'repolore.config.json': config.code })
  const { stdout, stderr } = await run(['--all', '--dry-run'])
  expect(stdout).toContain('because rounding drifted. (2026-08-03)')
  expect(stderr).toContain('ledger')
})

it('the worked example of plugins passes its tests, and gives the line that it shows', async () => {
  const { run, write, root, launch } = await createWorld()
  const [config, tests] = examples('docs/plugins.md', 'js')
  const [incidents] = examples('docs/plugins.md', 'json')
  write({ 'repolore.config.mjs': config.code, 'repolore.test.mjs': tests.code, 'incidents.json': incidents.code })
  // A named address would be read in place of the team's sources.
  const { stdout } = await run(['--dry-run', '--without', 'pieces'], '', { env: { PIECES_MCP_URL: undefined } })
  expect(stdout).toContain(examples('docs/plugins.md', 'diff')[0].code)

  // `check:install` installs the tarball. A link to the same package is enough to reach its entries.
  mkdirSync(join(root, 'node_modules'))
  symlinkSync(ROOT, join(root, 'node_modules/repolore'), 'junction')
  const tested = await start(process.execPath, ['--test', 'repolore.test.mjs'], launch).ended
  expect(tested).toMatchObject({ code: 0, stdout: expect.stringContaining('pass 3') })
})

it('the checkout gives the answers that the page on plugins shows', async () => {
  const rows = [...read('docs/plugins.md').matchAll(/^\| `((?:find|has|is)\w+\(.*?\))` +\| `(.*?)`/gm)]
  const calls = rows.map(([, call]) => `checkout.${call}`)
  const probe = `(_, { checkout }) => console.log(JSON.stringify([${calls.join()}]))`
  const files = {
    '.gitignore': 'dist/\n',
    'pnpm-workspace.yaml': 'packages: [packages/*]\n',
    'packages/billing/package.json': '{ "name": "billing" }',
    'packages/billing/src/refund.ts': 'export const issueRefund = () => {}\n',
    'repolore.config.mjs': `export default { filters: [{ name: 'probe', run: ${probe} }] }`,
  }
  const { run } = await createWorld({ files })
  const answers = rows.map(([, , answer]) => answer.replaceAll("'", '"'))
  expect(answers).not.toEqual([])
  expect((await run(['--dry-run'])).stderr).toContain(`[${answers.join()}]`)
})

it("the README's diff is the demo's", async () => {
  const { launch, home } = await createWorld()
  const env = { ...launch.env, TMPDIR: home, TEMP: home }
  const { child, ended } = start(process.execPath, [TSX, join(ROOT, 'tooling/demo/src/main.ts')], { ...launch, env })
  child.stdin.end('n\n')
  const undated = (text) => text.replace(/\d{4}-\d\d-\d\d/g, '')
  expect(undated((await ended).stdout)).toContain(undated(examples('README.md', 'diff')[0].code))
})

it('every link between pages leads somewhere', () => {
  const broken = PAGES.flatMap((page) =>
    [
      ...read(page)
        .replace(/```[\s\S]*?```/g, '')
        .matchAll(/\]\((?!https?:)([^)#]+)(?:#[\w-]+)?\)/g),
    ].flatMap(([link, path]) => (existsSync(join(ROOT, dirname(page), path)) ? [] : `${page}: ${link}`)),
  )
  expect(broken).toEqual([])
})
