import { basename, join } from 'node:path'
import { Host } from '@repolore/core'
import { scratch, writeTree } from '@repolore/testing'
import { Effect } from 'effect'
import { describe, expect, it } from 'vitest'
import { sourceFinder } from '../src/internal.ts'
import { read } from './read.ts'

const BODY = '\n\n## Context\n\nSums drifted.\n\n## Decision\n\nWe use cents.\n'
const record = (head, more = '') => `# Cents\n\n${head}${BODY}${more}`
const folderOf = (files) => writeTree(join(scratch(), 'adr'), files)

/** The status of each record in a folder, by its file's name. */
const statusesOf = async (files) => {
  const [source] = await sourceFinder({ paths: [folderOf(files)] }).pipe(
    Effect.flatten,
    Effect.scoped,
    Effect.provideService(Host, { env: {}, platform: 'linux', home: scratch(), ports: [] }),
    Effect.runPromise,
  )
  const { records } = await Effect.runPromise(source.files)
  return Object.fromEntries(records.map(({ path, status }) => [basename(path), status]))
}
const statusOf = async (text, name = '0001-a.md') => (await statusesOf({ [name]: text }))[basename(name)]

const HEADS = {
  accepted: [
    '## 2. Status\n\n✅ **Accepted** (replaces the deprecated plan)',
    '## Status\n\nAccepted\n\nAmended by ADR-2: the older wording is\nsuperseded for exports alone.',
    '## Status\n\nPartly superseded by ADR-2',
    '## Status\n\nSuperseded by ADR-2 (section 3 only)',
    '## Status\n\n> Proposed, until it is agreed on.\n\nAccepted',
    '## Status\n\n- 2020-01-02: Proposed\n- 2020-02-03: Accepted',
    '## Status\n\n- [ ] Proposed\n- [x] Accepted',
    '## Status: Accepted',
    'Status: Proposed → Accepted',
    '**Date:** 2020-01-02  \n**Status:** Accepted  \n**Superseded by:** none',
    '**Implementation status:** pending\n**Status**: Accepted',
    '**Status**\n\nAccepted',
    '- **状态**：已采纳',
    '- Vaihe: accepted',
    '| Field | Value |\n|--|--|\n| **Status** | Accepted |\n| Date | 2020-01-02 |',
  ],
  proposed: [
    '| Status | Deciders |\n|--|--|\n| Proposed | team |',
    '| Field | Value | Note |\n|--|--|--|\n| Status | Proposed | |\n| Date | 2020-01-02 | |',
    'Status: Draft',
    'Status: Not yet accepted',
    'Status: Proposed (to be accepted after the trial)',
    'Date: 2020-01-02 · Status: proposed · Owner: team',
    '![status](https://img.shields.io/badge/status-proposed-yellow)',
    '## Estado\n\nPropuesta',
  ],
  rejected: ['Status: Not accepted', '| Status | Date | Author |\n|--|--|--|\n| Rejected | 2020-01-02 | team |'],
  superseded: [
    '## Status\n\nSuperseded',
    'Status: **Superseded** by ADR-2',
    '**Status:** **Superseded by** the queue',
    'Status: Accepted (superseded by ADR-2)',
    'Status: Accepted\n\n> **Note:** This ADR has been superseded by [Floats](0002-b.md).',
    '## Status\n\nAccepted\nSuperseded by ADR-2',
    '## Status\n\n![Superseded](https://img.shields.io/badge/adr-superseded-orange)',
  ],
  deprecated: [
    'Status: Accepted (later deprecated)',
    'ステータス: 廃止',
    'Status: Accepted\n\n> This decision is deprecated.',
  ],
  unknown: ['Status: hyväksytty', 'Status: Unaccepted', 'Status: Proposed | Accepted | Deprecated'],
  none: ['', '```\nStatus: deprecated\n```', 'The old API is deprecated, and was replaced by a queue.'],
}
const CASES = Object.entries(HEADS).flatMap(([status, heads]) => heads.map((head) => [head, status]))

describe("a record's status", () => {
  it.each(CASES)('in %j is %s', async (head, status) => expect(await statusOf(record(head))).toBe(status))

  it('is the same however the file was saved, and whatever prose follows', async () => {
    const prose =
      '\n### Option B\n\nStatus: Deprecated\n\n> Superseded by ADR-2\n\nIt was rejected, and replaces nothing.\n'
    const files = CASES.map(([head], at) => [
      `${at + 10}-a.md`,
      `\ufeff${record(head, prose).replaceAll('\n', '\r\n')}`,
    ])
    expect(await statusesOf(Object.fromEntries(files))).toEqual(
      Object.fromEntries(CASES.map(([, status], at) => [`${at + 10}-a.md`, status])),
    )
  })

  it.each([
    ['0001-a.rst', 'Cents\n#####\n\nStatus\n******\n\nProposed\n\nDecision\n********\n\nCents.\n', 'proposed'],
    ['0001-a.adoc', '= Cents\n:status: rejected\n\n== Decision\n\nCents.\n', 'rejected'],
    ['rejected/0001-a.md', record(''), 'rejected'],
    ['0001-a.md', `# [Draft] Cents${BODY}`, 'proposed'],
    ['0001-a.md', `---\nstatus: accepted\nsuperseded_by: [2]\n---\n${record('')}`, 'superseded'],
    ['0001-a.md', `---\nstatus: accepted\nsuperseded_by: null\n---\n${record('')}`, 'accepted'],
    ['0001-mail-template.md', `# Use one mail template\n\nStatus: Accepted${BODY}`, 'accepted'],
  ])('in %s: %j', async (name, text, status) => expect(await statusOf(text, name)).toBe(status))

  it('stays with a record that is not in force', async () => {
    const { memories } = await read({ paths: [folderOf({ '0001-a.md': record('Status: hyväksytty') })] })
    expect(memories).toMatchObject([{ status: 'hyväksytty', traits: ['unknown-status'] }])
  })
})

describe('a supersession', () => {
  const OLDER = ['0001-a.md', '0002-b.md', '0003-c.md', '0003-d.md']
  const retiredBy = async (newer) => {
    const older = Object.fromEntries(OLDER.map((name) => [name, record('Status: Accepted')]))
    const statuses = await statusesOf({ ...older, '0009-new.md': newer })
    return OLDER.filter((name) => statuses[name] === 'superseded').map((name) => name[5])
  }

  it.each([
    ['Status: Accepted (supersedes ADR-001, ADR-002)', 'ab'],
    ['Supersedes [1. Units](./0001-a.md) (too slow) and [Keys](0002-b)', 'ab'],
    ['**Supersedes:**\n\n- ADR 1\n- 0003-d.md', 'ad'],
    ['Ersetzt ADR-1', 'a'],
    ["Remplace l'ADR-1", 'a'],
    ['Ersetzt ADR-1 teilweise', ''],
    ['This ADR replaces [ADR-3](0003-c.md).', 'c'],
    ['Supersedes ADR-3', ''],
    ['Supersedes ADR-1 section 3 only', ''],
    ['Supersedes ADR-1 (the export format only)', ''],
    ["Supersedes ADR-1's export format", ''],
    ['Supersedes the export format of ADR-1', ''],
    ['Supersedes [ADR-1](0001-a.md#exports)', ''],
    ['Supersedes [ADR-1](https://example.test/other/0001-z.md)', ''],
    ['Supersedes RFC 2. Replaces 2 scripts.', ''],
    ['Status: Proposed\nSupersedes: ADR-1', ''],
  ])('in %j retires %j', async (head, retired) => expect((await retiredBy(record(head))).join('')).toBe(retired))

  it('may be a list in front matter', async () =>
    expect(await retiredBy(`---\nsupersedes: ["0001", ADR-2]\n---\n${record('')}`)).toEqual(['a', 'b']))

  it('is of a part if the record says so anywhere', async () =>
    expect(await retiredBy(record('Supersedes: ADR-1', '\n## Links\n\n- Supersedes ADR-1 (pricing only)\n'))).toEqual(
      [],
    ))
})
