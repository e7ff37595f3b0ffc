import {
  appendFileSync,
  chmodSync,
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { scratch, writeTree } from '@repolore/testing'
import { Effect } from 'effect'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { readContextFile, resolveTarget, writeContextFiles } from '../src/index.ts'

const FACT = { text: 'Café.', category: 'decision', date: '2026-08-03' }
const run = (effect) => Effect.runSync(Effect.catch(effect, Effect.succeed))
const prepare = (root, path = 'AGENTS.md', text = FACT.text) => {
  const file = run(readContextFile(root, path))
  return { file, after: file.edit({ add: [{ ...FACT, text }] }) }
}
const add = (root, path, text) => run(writeContextFiles([prepare(root, path, text)]))
const read = (root, path = 'AGENTS.md') => readFileSync(join(root, path), 'utf8')

it('keeps any bytes around the block', () =>
  fc.assert(
    fc.property(fc.uint8Array(), fc.uint8Array(), (above, below) => {
      const head = Buffer.concat([Buffer.from('x'), above])
      const root = writeTree(scratch(), { 'AGENTS.md': head })
      add(root)
      appendFileSync(join(root, 'AGENTS.md'), below)
      add(root, 'AGENTS.md', 'Second.')
      const bytes = readFileSync(join(root, 'AGENTS.md'))
      expect([bytes.subarray(0, head.length), bytes.subarray(bytes.length - below.length)]).toEqual([
        head,
        Buffer.from(below),
      ])
      expect(bytes.includes('Second.')).toBe(true)
    }),
  ))

it.each(['utf8', 'utf16le'])('keeps the BOM and CRLF of a file in %s', (encoding) => {
  const root = writeTree(scratch(), { 'AGENTS.md': Buffer.from('\ufeff# Notes\r\n', encoding) })
  add(root)
  const text = readFileSync(join(root, 'AGENTS.md'), encoding)
  expect(text).toMatch(/^\ufeff# Notes\r\n\r\n<!--.*Café/s)
  expect(text).not.toMatch(/(?<!\r)\n/)
})

describe.skipIf(process.platform === 'win32')('on a POSIX file system', () => {
  it('keeps the mode', () => {
    const root = writeTree(scratch(), { 'AGENTS.md': '' })
    chmodSync(join(root, 'AGENTS.md'), 0o600)
    add(root)
    expect([statSync(join(root, 'AGENTS.md')).mode & 0o777, read(root).includes('Café')]).toEqual([0o600, true])
  })

  it.each([{ 'AGENTS.md': '' }, {}])('writes through a link, beside %j', (files) => {
    const root = writeTree(scratch(), files)
    symlinkSync('AGENTS.md', join(root, 'CLAUDE.md'))
    add(root, 'CLAUDE.md')
    expect([lstatSync(join(root, 'CLAUDE.md')).isSymbolicLink(), read(root).includes('Café')]).toEqual([true, true])
  })

  it.each([
    ['AGENTS.md', '../outside.md', 'AGENTS.md'],
    ['.github', '..', '.github/copilot-instructions.md'],
    ['AGENTS.md', '.git/config', 'AGENTS.md'],
  ])('refuses %s as a link to %s', (link, destination, path) => {
    const root = writeTree(join(scratch(), 'repo'), { '.git/config': '' })
    symlinkSync(destination, join(root, link))
    expect(run(readContextFile(root, path)).message).toMatch(/leads out/)
  })
})

it('keeps an edit outside the block that was made after reading, and stops at one inside', () => {
  const root = writeTree(scratch(), { 'AGENTS.md': '# Notes\n' })
  const first = prepare(root)
  appendFileSync(join(root, 'AGENTS.md'), 'Meanwhile.\n')
  run(writeContextFiles([first]))
  expect(read(root)).toMatch(/Meanwhile.*Café/s)

  const second = prepare(root, 'AGENTS.md', 'Second.')
  writeFileSync(join(root, 'AGENTS.md'), read(root).replace('Café', 'Tea'))
  expect(run(writeContextFiles([second])).message).toMatch(/changed after the diff/)
  expect(read(root)).not.toContain('Second.')
})

it('leaves no file changed when one is read-only', () => {
  const root = writeTree(scratch(), { 'AGENTS.md': 'a\n', 'GEMINI.md': 'b\n' })
  chmodSync(join(root, 'GEMINI.md'), 0o444)
  const error = run(writeContextFiles(['AGENTS.md', 'CLAUDE.md', 'GEMINI.md'].map((path) => prepare(root, path))))
  expect(error).toMatchObject({ _tag: 'WriteFailed', message: expect.stringMatching(/read-only/) })
  expect([read(root), existsSync(join(root, 'CLAUDE.md')), readdirSync(root).length]).toEqual(['a\n', false, 2])
})

it('reads a file of 4 MiB, and refuses one byte more', () => {
  const readSized = (size) =>
    run(
      readContextFile(writeTree(scratch(), { 'AGENTS.md': '- - a *b\n'.repeat(2 ** 19).slice(0, size) }), 'AGENTS.md'),
    )
  expect(readSized(2 ** 22).exists).toBe(true)
  expect(readSized(2 ** 22 + 1).message).toMatch(/4 MiB/)
})

it.each([
  ['agents', 'AGENTS.md'],
  ['Claude.Local.MD', 'CLAUDE.local.md'],
  ['copilot-instructions', '.github/copilot-instructions.md'],
  ['.github\\copilot-instructions.md', '.github/copilot-instructions.md'],
])('knows the target %s', (name, path) => expect(run(resolveTarget(name))).toBe(path))
