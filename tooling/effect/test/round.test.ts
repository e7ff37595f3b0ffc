import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { scratch, writeTree } from '@repolore/testing'
import { expect, it } from 'vitest'
import { describeTrials } from '../src/report.ts'
import { readGrades, writeEntries, writeTasks } from '../src/round.ts'
import { idOf, readRequests, readTrials } from '../src/trials.ts'

const requestOn = (fact) => ({
  case: 'lanternfish',
  fact,
  half: 'test',
  request: `Add ${fact}.`,
  criterion: 'It streams.',
  traits: ['silent'],
})
const [report, invoice] = [requestOn('report'), requestOn('invoice')]

it('gives no writer two tasks of one repository, or a criterion', () => {
  const round = { folder: scratch(), checkouts: 'checkouts' }
  writeTasks(round, [report, invoice], 'present', writeTree(scratch(), { 'lanternfish.md': '- Stream rows.' }))
  const texts = readdirSync(round.folder).map((name) => readFileSync(join(round.folder, name), 'utf8'))
  expect(texts.map((text) => text.match(/^# Task|^> - Stream rows|It streams/gm))).toEqual([
    ['# Task', '> - Stream rows'],
    ['# Task', '> - Stream rows'],
  ])
})

it('hides the condition from the grader, and counts what the block changed', () => {
  const [without, withBlock] = [idOf(report, 'none'), idOf(report, 'present')]
  const folder = writeTree(scratch(), {
    [`${without}.patch.md`]: 'Opened: a.ts, b.ts, c.ts\r\n+buffer()',
    [`${withBlock}.patch.md`]: 'Opened: a.ts\n+stream()',
    'grades.txt': `${without} fail it buffers\n| ${withBlock} | pass | it streams |`,
  })
  const round = { folder, checkouts: 'checkouts' }
  writeEntries(round, [report])
  expect(readFileSync(join(folder, 'entries.md'), 'utf8')).not.toMatch(/none|present|Opened/)
  expect(describeTrials([report], readGrades(round, [report]))).toEqual([
    'The learn half: 0 of 0 fail with no block',
    'The test half: 1 of 1 fail with no block',
    '  those that failed, with "present": 1 of 1 pass; files opened 3.0, then 1.0',
    '',
    'silent: 1 of 1 fail with no block',
  ])
})

it('has a labelled fact and a verdict with no block for each request', () => {
  const beside = (path) => fileURLToPath(new URL(path, import.meta.url))
  const trials = readTrials(beside('../verdicts.tsv'))
  for (const request of readRequests(beside('../requests.jsonl'))) {
    const { labels } = JSON.parse(readFileSync(beside(`../../fit/cases/${request.case}.json`), 'utf8'))
    expect(labels.map((label) => label[4])).toContain(request.fact)
    expect(trials.has(idOf(request, 'none')), request.fact).toBe(true)
  }
})
