import { join } from 'node:path'
import { Host, Reporter } from '@repolore/core'
import { locateRepository } from '@repolore/repository'
import { git, makeRepository, scratch, writeTree } from '@repolore/testing'
import { Effect } from 'effect'
import { expect, it } from 'vitest'
import { readPrompts } from '../src/internal.ts'

const RULE = 'no, never edit the baseline migration, add a new one'
const OTHER = 'water the ferns before you leave for the day'
const START = Date.UTC(2026, 1, 3)

// The lines are shaped as Claude Code 2.1.358 and Codex 0.177 wrote them in a terminal.
const claude = (project, display, second = 0, pastedContents = {}) =>
  `${JSON.stringify({ display, pastedContents, timestamp: START + 1000 * second, project, sessionId: 's' })}\n`
const codex = (id, text, second = 0) => `${JSON.stringify({ session_id: id, ts: START / 1000 + second, text })}\n`
const meta = (payload) => `${JSON.stringify({ ordinal: 0, type: 'session_meta', payload })}\n{"cwd":"/else"}\n`
const rollout = (id) => `.codex/sessions/2026/02/03/rollout-2026-02-03T00-00-00-${id}.jsonl`

/** A Zstandard frame of one block that is stored as it is. */
const packed = (text) => {
  const head = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 0x38, 0, 0, 0])
  head.writeUIntLE((Buffer.byteLength(text) << 3) | 1, 6, 3)
  return Buffer.concat([head, Buffer.from(text)])
}

const typed = async (inHome, choice = {}) => {
  const root = makeRepository(join(scratch(), 'my app'), { 'src/a.ts': '' })
  const home = scratch()
  writeTree(home, inHome(root, home))
  const messages = []
  const tell = (text) => messages.push(text)
  const histories = await locateRepository(root).pipe(
    Effect.flatMap((repository) =>
      readPrompts({ paths: [], with: ['prompts'], project: { repository, names: [], sources: [] }, ...choice }),
    ),
    Effect.provideService(Host, { env: { PATH: process.env.PATH }, platform: 'linux', home, ports: [] }),
    Effect.provideService(Reporter, { note: tell, warn: tell, progress: () => {} }),
    Effect.runPromise,
  )
  const turns = histories.flatMap((history) => history.turns)
  return { turns, texts: turns.map(({ body }) => body), messages }
}

it("keeps this repository's turns, and no short one, command, repeat or broken line", async () => {
  const { turns, messages } = await typed((root) => {
    makeRepository(join(root, 'inner'), { 'src/a.ts': '' })
    const lines = [
      `\ufeff${claude(root, RULE.toUpperCase())}`,
      ...['yes, do it', `/review ${OTHER}`, `!echo ${OTHER}`].map((text) => claude(root, text)),
      ...[`${root}-old`, join(root, 'inner', 'src')].map((folder) => claude(folder, OTHER)),
      'null\n{"kind":"new"}\n',
      claude(join(root, '.claude/worktrees/gone'), '/api/rows must stay paged, whatever you do', 1),
      claude(join(root, 'src'), RULE, 2),
      '{"display":"half',
    ]
    return { '.claude/history.jsonl': lines.join('').replaceAll('\n', '\r\n') }
  })
  expect(turns.map(({ body, created }) => [body, +created - START])).toEqual([
    ['/api/rows must stay paged, whatever you do', 1000],
    [RULE, 2000],
  ])
  expect(messages).toEqual([])
})

it('reads no paste, whether or not the host marks it', async () => {
  const { texts } = await typed((root) => ({
    '.claude/history.jsonl': claude(root, `${RULE} [Pasted text #1 +4 lines]`, 0, {
      1: { type: 'text', content: OTHER },
    }),
    '.codex/history.jsonl': codex('a', `look at this log and tell me why it fails: Error: ${OTHER}\n${OTHER}`),
    [rollout('a')]: meta({ cwd: root }),
  }))
  expect(texts).toEqual([RULE, 'look at this log and tell me why it fails:'])
})

it("places a Codex turn by its session's first line, also if that is compressed or its worktree is gone", async () => {
  const { texts } = await typed((root, home) => {
    git(root, 'remote', 'add', 'origin', 'https://example.test/team/app')
    const inWorktree = (url) => meta({ cwd: join(home, '.codex/worktrees/1/app'), git: { repository_url: url } })
    return {
      '.codex/history.jsonl': [...'abcde'].map((id) => codex(id, `${id} ${RULE}`)).join(''),
      [`${rollout('a')}.zst`]: packed(meta({ cwd: root })),
      [rollout('b')]: inWorktree('git@example.test:team/app.git'),
      [rollout('c')]: inWorktree('git@example.test:else/app.git'),
      [rollout('d')]: meta({ cwd: `${root} 2` }),
    }
  })
  expect(texts).toEqual([`a ${RULE}`, `b ${RULE}`])
})

it('cuts a long turn between words, and skips a huge line', async () => {
  const { texts } = await typed((root) => ({
    '.claude/history.jsonl':
      claude(root, OTHER, 0, { 1: 'x'.repeat(5 << 20) }) + claude(root, 'migration '.repeat(999)),
  }))
  expect(texts).toEqual([expect.stringMatching(/^(?:migration ){100,150}…$/)])
})

it('warns about a history in another format', async () =>
  expect((await typed(() => ({ '.claude/history.jsonl': '{"v":9}\n' }))).messages).toEqual([
    expect.stringContaining('not in a format'),
  ]))

it.each([{ with: [] }, { without: ['prompts'] }, { without: ['claude'] }])('reads nothing with %j', async (choice) =>
  expect((await typed((root) => ({ '.claude/history.jsonl': claude(root, RULE) }), choice)).texts).toEqual([]),
)
