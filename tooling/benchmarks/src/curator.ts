// A curator's tokens are the largest cost of a sync, so what is sent must not grow with memory that it has read.

import { existsSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { CLI, makeRepository, SAMPLE_FILES, scratch, writeTree } from '@repolore/testing'
import { report } from './measure.ts'
import { costOfNode } from './process.ts'

/** The exit code of a sync that read memory and has nothing to offer. */
const NOTHING_DURABLE = 14

/** Keeps each prompt, and chooses nothing. */
const STAND_IN = `const fs = require('fs')
fs.appendFileSync(__filename + '.sent', fs.readFileSync(0))
console.log('{"facts":[]}')`

/** An agent's note with three lessons. No two notes say the same. */
const noteOf = (n: number): string => `---
name: Imports ${n}
type: project
---

- Always pass \`parseAmount\` the locale of feed ${n}, because it silently reads a comma as a thousands mark.
- Never call \`flushBatch\` twice for feed ${n}, because a retry doubles its rows.
- Decided to stream report ${n} from \`writeReport\` rather than buffer it, because the heap is small.
`

/** A repository, and a folder of an agent's notes about it. */
const withNotes = (count: number): { root: string; notes: string } => ({
  root: makeRepository(join(scratch(), 'lanternfish'), SAMPLE_FILES),
  notes: writeTree(
    join(scratch(), 'lanternfish', 'memory'),
    Object.fromEntries([
      ['MEMORY.md', '# Lanternfish\n'],
      ...Array.from({ length: count }, (_, n) => [`${n}.md`, noteOf(n)]),
    ]),
  ),
})

/** The bytes that a curator is sent by a first sync, after one new note, and with nothing new. */
const bytesSent = async (count: number): Promise<{ first: number; afterOne: number; afterNone: number }> => {
  const { root, notes } = withNotes(count)
  const script = join(writeTree(scratch(), { 'curator.cjs': STAND_IN }), 'curator.cjs')
  const sent = `${script}.sent`
  const sync = async (): Promise<number> => {
    rmSync(sent, { force: true })
    await costOfNode([CLI, '--from', notes, '--curator', `"${process.execPath}" "${script}"`], root, /^/, [
      NOTHING_DURABLE,
    ])
    return existsSync(sent) ? readFileSync(sent).length : 0
  }
  const first = await sync()
  writeTree(notes, { 'new.md': noteOf(99_999) })
  return { first, afterOne: await sync(), afterNone: await sync() }
}

/** What a curator is sent of 30 notes and of 300. */
export const curator = async (): Promise<void> => {
  const [small, large] = [await bytesSent(30), await bytesSent(300)]
  const firsts = `${small.first} bytes and ${large.first}`
  report('a first sync of 300 notes sends, times one of 30', large.first / small.first, { most: 10 }, firsts)
  const nexts = `${small.afterOne} bytes and ${large.afterOne}`
  report('the same after one new note', large.afterOne / small.afterOne, { most: 1 }, nexts)
  report('bytes with nothing new', small.afterNone + large.afterNone, { most: 0 })
}

/** A sync without a curator, where the judge reads every statement. */
export const notes = async (): Promise<void> => {
  const timeOf = async (count: number): Promise<number> => {
    const { root, notes: from } = withNotes(count)
    return (await costOfNode([CLI, '--dry-run', '--from', from], root, /^/, [NOTHING_DURABLE])).ms
  }
  const [small, large] = [await timeOf(300), await timeOf(600)]
  const note = `${small.toFixed(0)} ms and ${large.toFixed(0)} ms`
  report("600 of an agent's notes, times 300", large / small, { most: 2.2 }, note)
}
