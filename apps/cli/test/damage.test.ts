// Damaged files, and names that were not meant for a terminal.
import { chmodSync, readFileSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { commitAll, FACTS, fakeSecret, makeRepository, SAMPLE_FILES, scratch, writeTree } from '@repolore/testing'
import { expect, it } from 'vitest'
import { createWorld } from './world.ts'

const isWindows = process.platform === 'win32'

it.skipIf(process.platform !== 'linux')('does not serve with a damaged record of the folders', async () => {
  const { run, write } = await createWorld()
  const stripped = { env: { XDG_CONFIG_HOME: undefined } }
  write({ '.git/repolore/folders.json': '{"XDG_CONFIG' })
  expect((await run(['check'], '', stripped)).stderr).toContain('folders.json is damaged')
  expect(await run(['serve'], '', stripped)).toMatchObject({
    code: 16,
    stderr: expect.stringContaining('folders.json'),
  })
  await run(['sources'])
  expect((await run(['serve'], '', stripped)).code).toBe(0)
})

it('warns about a damaged journal note', async () => {
  const { run } = await createWorld({ memories: [] })
  const { path } = JSON.parse((await run(['remember', '--json', FACTS.decision])).stdout)
  const text = readFileSync(path, 'utf8')
  for (const damaged of [
    '',
    text.slice(0, 60),
    text.replace(/\n\n.*$/s, '\n'),
    text.replace('fact: true', 'fact: tr'),
    text.replace(/^-+/, ''),
    text.slice(0, -20).padEnd(text.length, '\0'),
  ]) {
    writeFileSync(path, damaged)
    expect((await run(['--dry-run'])).stderr, damaged).toContain(`Skipped ${path}: the note is damaged`)
  }
})

it("fails a check on damage to the team's rejections", async () => {
  const { run } = await createWorld({ files: { '.repolore/rejected': '# Forgotten\n{"cut' } })
  for (const command of ['check', 'doctor'])
    expect(await run([command])).toMatchObject({
      code: 15,
      stdout: expect.stringContaining('problem: .repolore/rejected:2 is damaged'),
    })
})

it.skipIf(isWindows)('starts no program of the clone, even if the PATH names the working folder', async () => {
  const { run, read, root, home, inTerminal } = await createWorld()
  for (const name of ['git', 'find-names', 'write-note']) {
    writeTree(root, { [name]: '#!/bin/sh\necho yes > ran\n' })
    chmodSync(join(root, name), 0o755)
  }
  const env = { PATH: `.${delimiter}${process.env.PATH}`, EDITOR: 'write-note' }
  expect((await run(['check'], '', { env })).code).toBe(0)
  expect(await inTerminal(['remember'], { env }).ended).toBe(12)
  for (const folder of ['config', 'Library/Application Support'])
    writeTree(join(home, folder), { 'repolore/config.json': '{ "ner": "find-names" }' })
  expect((await run(['--dry-run'], '', { env })).stderr).toContain('find-names is not on the PATH')
  expect(read('ran')).toBeUndefined()
})

it.skipIf(isWindows)("starts no line of output with a part of a file's name", async () => {
  const odd = 'a\nFORGED\rFORGED\u2028FORGED\x1b[1EFORGED\vFORGED'
  const { run, home } = await createWorld()
  const root = makeRepository(join(scratch(), odd), {
    ...SAMPLE_FILES,
    'pnpm-workspace.yaml': 'packages: [apps/*]',
    [`apps/${odd}/package.json`]: '{"name":"till"}',
    [`apps/${odd}/CLAUDE.md`]: 'Run `src/gone.ts` first.\n',
    'src/gone.ts': '',
    [`.claude/memory/${odd}.md`]: `---\ndate: soon\n---\n\n- ${FACTS.bug}\n`,
    [`${odd}.txt`]: fakeSecret(),
  })
  commitAll(root)
  const env = { PIECES_MCP_URL: '', REPOLORE_WITHOUT: 'pieces', XDG_DATA_HOME: join(home, odd) }
  for (const [args, input = ''] of [
    [['remember', 'Prices include tax.', '--file', `apps/${odd}/package.json`, '--file', `${odd}.md`]],
    [['sources']],
    [['explain']],
    [['candidates']],
    [['ask', 'invoices']],
    [['search', 'invoices']],
    [['workspace', '--review'], 'w\ny\ny\ny\ny\n'],
    [['workspace'], 'y\n'],
    [['init'], 'y\ny\ny\ny\n'],
    [['check']],
    [['check', '--format', 'github']],
    [['doctor']],
    [['forget', 'e']],
    [['forget', 'Prices'], 'y\n'],
    [['redact', '--check', `${odd}.txt`]],
    [['redact', `${odd}.gone`, '--debug']],
    [['--from', `${odd}.gone`]],
    [['hook', 'install']],
    [['hook', 'uninstall']],
  ]) {
    const { code, all } = await run(args, input, { cwd: root, env })
    expect.soft(all, args[0]).not.toMatch(/^(?:\+|- )?FORGED|\p{Cc}\S{0,3}FORGED/mu)
    expect.soft(code, all).not.toBe(70)
  }
})
