import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { scratch, writeTree } from '@repolore/testing'
import { Effect } from 'effect'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { readContextFile, writeContextFiles } from '../src/index.ts'

const latin1 = (text) => Buffer.from(text, 'latin1')
const HEAD = latin1('# Caf\xe9 rules\r\n')

const fileOf = (bytes) => {
  const root = writeTree(scratch(), { 'AGENTS.md': bytes })
  const read = () => Effect.runPromise(readContextFile(root, 'AGENTS.md'))
  const add = async (text) => {
    const file = await read()
    const after = file.edit({ add: [{ text, category: 'decision', date: '2026-01-02' }] })
    await Effect.runPromise(writeContextFiles([{ file, after }]))
  }
  return { read, add, bytes: () => readFileSync(join(root, 'AGENTS.md')) }
}

it('writes a fact in the encoding of the file, and reads it back the same', async () => {
  const { add, read, bytes } = fileOf(HEAD)
  await add('A „Maß“ costs €1.')
  expect(bytes().includes(latin1('A \x84Ma\xdf\x93 costs \x801.'))).toBe(true)
  expect((await read()).facts.map(({ text }) => text)).toEqual(['A „Maß“ costs €1.'])
})

it('refuses a character that the encoding lacks, and names it', async () => {
  const { add, bytes } = fileOf(HEAD)
  await expect(add('Go from a → b.')).rejects.toMatchObject({
    _tag: 'WriteFailed',
    message: expect.stringMatching(/Windows-1252.*"→"/),
  })
  expect(bytes()).toEqual(HEAD)
})

it('keeps the UTF-8 lines that an earlier release wrote into such a file', async () => {
  const earlier = fileOf(Buffer.from(''))
  await earlier.add('Go from é → à, à and à.')
  const { add, read, bytes } = fileOf(Buffer.concat([HEAD, earlier.bytes()]))
  await add('Pay £1.')
  expect((await read()).facts.map(({ text }) => text)).toEqual(['Go from é → à, à and à.', 'Pay £1.'])
  expect([bytes().includes('é → à'), bytes().includes(latin1('\xa31.'))]).toEqual([true, true])
})

it('takes a UTF-8 file with a stray byte for UTF-8', async () => {
  const { add, bytes } = fileOf(Buffer.concat([Buffer.from('# Règles déjà vues\n'), latin1('\xa0\n')]))
  await add('Go from a → b.')
  expect(bytes().includes('a → b')).toBe(true)
})

it('keeps every byte of any hand-written text', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.oneof(fc.integer({ min: 0x80, max: 0xff }), fc.constantFrom(10, 13, 32, 97))),
      async (own) => {
        const before = Buffer.concat([HEAD, Buffer.from(own)])
        const { add, bytes } = fileOf(before)
        await add('Pay £1.')
        expect(bytes().subarray(0, before.length)).toEqual(before)
      },
    ),
    { seed: 1, numRuns: 50 },
  ))
