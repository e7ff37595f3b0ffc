import { spawnSync } from 'node:child_process'
import { CLI, fakeSecret, isolatedEnv, runCli, scratch, writeTree } from '@repolore/testing'
import { expect, it } from 'vitest'
import { createWorld } from './world.ts'

const token = fakeSecret()
const launch = (files = {}) => ({ cwd: writeTree(scratch(), files), env: isolatedEnv(scratch()) })

it.each(['utf8', 'latin1', 'utf16le'])('keeps every other byte of %s, outside any repository', (encoding) => {
  const bytes = (middle) =>
    Buffer.from(`${encoding === 'utf16le' ? '\ufeff' : ''}${'é'.repeat(70_001)}\r\n${middle} ç`, encoding)
  expect(
    spawnSync(process.execPath, [CLI, 'redact'], { ...launch(), input: bytes(token) }).stdout.equals(bytes('[secret]')),
  ).toBe(true)
})

it('masks sure and likely people with --names', async () =>
  expect(
    (await runCli(['redact', '--names'], launch(), "Thanks Oluwaseun, Jenkins runs Kowalczyk's job.")).stdout,
  ).toBe("Thanks [name], Jenkins runs [name]'s job."))

it('lists findings with --check, and never their text', async () => {
  const place = launch({ 'a.txt': `one\nab ${token}\n`, 'b.txt': 'clean\n' })
  expect(await runCli(['redact', '--check', 'a.txt', 'b.txt'], place)).toMatchObject({
    code: 15,
    stdout: 'a.txt:2:4: secret (github-token)\n',
  })
  expect((await runCli(['redact', '--check', 'b.txt'], place)).code).toBe(0)
})

it('gives the text and the findings as JSON', async () =>
  expect(JSON.parse((await runCli(['redact', '--json'], launch(), `a ${token}`)).stdout)).toEqual({
    version: 1,
    findings: [{ file: '-', line: 1, column: 3, start: 2, end: 42, kind: 'secret', rule: 'github-token' }],
    files: [{ file: '-', text: 'a [secret]' }],
  }))

it('names a file that it cannot read', async () =>
  expect(await runCli(['redact', 'gone.txt'], launch())).toMatchObject({
    code: 8,
    stderr: expect.stringContaining('gone.txt'),
  }))

it("adds the recogniser's people to --names, but not the tools that it takes for people", async () => {
  const { run, home } = await createWorld()
  const spans = [
    { start: 0, end: 4, label: 'PERSON' },
    { start: 11, end: 18, label: 'PERSON' },
  ]
  const settings = JSON.stringify({ ner: [process.execPath, '-e', `console.log('${JSON.stringify({ spans })}')`] })
  for (const folder of ['config', 'Library/Application Support'])
    writeTree(home, { [`${folder}/repolore/config.json`]: settings })
  expect((await run(['redact', '--names'], 'mark fixed Jenkins')).stdout).toBe('[name] fixed Jenkins')
})
