import { createHash } from 'node:crypto'
import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { git, makeRepository, scratch, writeTree } from '@repolore/testing'
import { Effect } from 'effect'
import { describe, expect, it } from 'vitest'
import { read } from './read.ts'

const RULE = '- Flush inside a transaction.\n'
const OTHER = '- Water the ferns.\n'
const slug = (path) => path.replace(/[^a-zA-Z0-9]/g, '-')
const group = (cwd, fact, more = '') =>
  `# Task Group: Work\napplies_to: cwd=${cwd}; reuse_rule=here\n\n## Task 1: x\n\n- rollout_summaries/a.md (${more}updated_at=2026-05-24T23:09:30+00:00, x)\n\n## User preferences\n\n${OTHER}\n## Reusable knowledge\n\n${fact.trim()} [Task 1][Task 2]\n\n`
const COPILOT = 'GitHub.copilot-chat/memory-tool/memories/repo/a.md'

/** Lays out a home folder and a repository, each of which may name the other, and reads what is found. */
const found = async (inHome, inRoot = {}, options = {}) => {
  const home = scratch()
  const root = makeRepository(join(scratch(), 'lanternfish'), { 'src/a.ts': '', ...inRoot })
  writeTree(home, inHome(root, home))
  const { env, cwd } = typeof options === 'function' ? options(root, home) : {}
  const { memories = [], ...rest } = await read({
    home,
    root: cwd ?? root,
    env,
    ...(typeof options === 'object' && options),
  })
  return {
    ...rest,
    memories,
    root,
    home,
    texts: memories.map(({ origin, body }) => `${origin.kind}: ${body.replace(/^#.*\n+/, '')}`),
  }
}
const none = () => ({})
const only = (kind) => [`${kind}: ${RULE.trim()}`]

describe("this repository's part of an agent's memory, and no other's", () => {
  it.each([
    [
      'claude',
      (root) => ({
        [`.claude/projects/${slug(root)}/memory/a.md`]: RULE,
        [`.claude/projects/${slug(root)}-old/memory/a.md`]: OTHER,
      }),
    ],
    [
      'codex',
      (root) => ({
        '.codex/memories/MEMORY.md': group(`${root} old`, OTHER) + group(`\`${root}/src\` and its tests`, RULE),
        '.codex/memories/memory_summary.md': OTHER,
      }),
    ],
    [
      'codex',
      (root) => ({
        '.codex/memories_v2/rollout_summaries/a.md': `cwd: ${root}\n\n# Work\n\nPreference signals:\n${OTHER}\n## Reusable knowledge\n${RULE}\nReferences:\n${OTHER}`,
        '.codex/memories_v2/rollout_summaries/b.md': `cwd: /else\n\n## Reusable knowledge\n${OTHER}`,
      }),
    ],
    [
      'gemini',
      (root) => ({
        '.gemini/projects.json': JSON.stringify({ projects: { '/else/lanternfish': 'a', [join(root, 'src')]: 'b' } }),
        '.gemini/tmp/a/memory/MEMORY.md': OTHER,
        '.gemini/tmp/b/memory/MEMORY.md': RULE,
        '.gemini/tmp/b/memory/skills/x/SKILL.md': OTHER,
        '.gemini/tmp/b/memory/.inbox/x.md': OTHER,
      }),
    ],
    [
      'gemini',
      (root) => ({
        [`.gemini/tmp/${createHash('sha256').update(root).digest('hex')}/memory/GEMINI.md`]: `## Gemini Added Memories\n${RULE}`,
      }),
    ],
    [
      'gemini',
      (root) => ({
        '.cache/.gemini/projects.json': JSON.stringify({ projects: { [root]: 'a' } }),
        '.cache/.gemini/tmp/a/memory/MEMORY.md': RULE,
      }),
    ],
    ['qwen', (root) => ({ [`.qwen/projects/${slug(root)}/memory/a.md`]: RULE, '.qwen/memories/a.md': OTHER })],
    [
      'codex',
      (root) => ({
        '.codex/memories_v2/rollout_summaries/a.md': `thread_id: 1\ncwd: ${root}\n\n## Task 1: rows\n\n${RULE}\n## User preferences\n\n### Tone\n\n${OTHER}`,
      }),
    ],
    ['claude', (root) => ({ [`.claude/projects/${slug(root)}--claude-worktrees-gone/memory/a.md`]: RULE })],
    [
      'claude',
      (root) => ({
        [`.claude/projects/${slug(root)}-trees-a/memory/a.md`]: RULE,
        [`.claude/projects/${slug(root)}-trees-a/s.jsonl`]: JSON.stringify({ cwd: join(root, 'trees', 'a') }),
        [`.claude/projects/${slug(root)}-trees-b/memory/a.md`]: OTHER,
        [`.claude/projects/${slug(root)}-trees-b/s.jsonl`]: JSON.stringify({ cwd: `${root}-trees-b` }),
      }),
    ],
    [
      'serena',
      () => ({
        '.serena/serena_config.yml': 'project_serena_folder_location: ~/kept/$projectFolderName',
        'kept/lanternfish/memories/a.md': RULE,
        '.serena/memories/global/a.md': OTHER,
      }),
    ],
  ])('%s', async (kind, files) => {
    const { texts, memories, messages } = await found(files)
    expect([texts, memories[0].belongs, messages]).toEqual([only(kind), true, ''])
  })

  it.each([
    ['linux', '.config/Code'],
    ['darwin', 'Library/Application Support/Code - Insiders'],
    ['win32', 'AppData/Roaming/Code'],
  ])('copilot on %s in %s', async (platform, data) => {
    const workspace = (id, folder, text) => ({
      [`${data}/User/workspaceStorage/${id}/workspace.json`]: JSON.stringify({ folder: pathToFileURL(folder).href }),
      [`${data}/User/workspaceStorage/${id}/${COPILOT}`]: text,
    })
    const files = (root) => ({ ...workspace(1, `${root}2`, OTHER), ...workspace(2, root, RULE) })
    expect((await found(files, {}, { platform })).texts).toEqual(only('copilot'))
  })

  it("pools Copilot's memory where a remote host notes only a name, or a window holds other folders too", async () => {
    const [remote, local] = ['.vscode-server/data', '.config/Code'].map((data) => `${data}/User/workspaceStorage`)
    const { memories } = await found((root, home) => ({
      [`${remote}/1/meta.json`]: '{"id":"1","name":"lanternfish"}',
      [`${remote}/1/${COPILOT}`]: RULE,
      [`${remote}/2/meta.json`]: '{"id":"2","name":"ferns"}',
      [`${remote}/2/${COPILOT}`]: OTHER,
      'all.code-workspace': JSON.stringify({ folders: [{ path: root }, { path: 'ferns' }] }),
      [`${local}/3/workspace.json`]: JSON.stringify({ workspace: pathToFileURL(join(home, 'all.code-workspace')) }),
      [`${local}/3/${COPILOT}`]: `${RULE}- Twice.`,
    }))
    expect(memories.map(({ belongs, body }) => [belongs, body.includes('Flush')])).toEqual(
      Array(2).fill([undefined, true]),
    )
  })

  it('finds a repository whose path has spaces, brackets and a decomposed accent', async () => {
    const root = makeRepository(join(scratch(), 'Tom and Zoe\u0308 (copy)'), { 'a.ts': '' })
    const home = writeTree(scratch(), {
      [`.claude/projects/${slug(root.normalize('NFC'))}/memory/a.md`]: RULE,
      '.codex/memories/MEMORY.md': group(root, RULE) + group(`${root} old`, OTHER),
    })
    expect((await read({ home, root })).memories.map(({ origin }) => origin.kind).sort()).toEqual(['claude', 'codex'])
  })

  it('matches paths as Windows tools record them', async () => {
    const files = (root) => ({
      '.codex/memories/MEMORY.md': group(`\\\\?\\${root.toUpperCase().replaceAll('/', '\\')}`, RULE),
    })
    expect((await found(files, {}, { platform: 'win32' })).texts).toEqual(only('codex'))
  })

  it('follows a deleted Codex worktree to its remote', async () => {
    const files = (root, home) => {
      git(root, 'remote', 'add', 'origin', 'https://example.test/team/lanternfish')
      const session = (name) => `rollout_path=${join(home, name)}, `
      return {
        'a.jsonl': '{"git":{"repository_url":"git@example.test:team/lanternfish.git"}}',
        'b.jsonl': '{"git":{"repository_url":"git@example.test:else/lanternfish.git"}}',
        '.codex/memories/MEMORY.md':
          group(`${home}/.codex/worktrees/1/lanternfish`, RULE, session('a.jsonl')) +
          group(`${home}/.codex/worktrees/2/lanternfish`, OTHER, session('b.jsonl')),
      }
    }
    expect((await found(files)).memories).toMatchObject([
      { body: expect.stringContaining('transaction'), created: new Date('2026-05-24T23:09:30Z') },
    ])
  })

  it("reads the main checkout's store from a worktree's subfolder, in a moved config folder", async () => {
    const options = (root, home) => {
      git(root, 'worktree', 'add', '-q', join(home, 'side'))
      return { cwd: join(home, 'side', 'src'), env: { CLAUDE_CONFIG_DIR: join(home, 'moved') } }
    }
    expect(
      (await found((root) => ({ [`moved/projects/${slug(root)}/memory/a.md`]: RULE }), {}, options)).texts,
    ).toEqual(only('claude'))
  })

  it('leaves out a folder whose slug only collides', async () => {
    const files = (root) => ({
      [`.claude/projects/${slug(root)}/memory/a.md`]: OTHER,
      [`.claude/projects/${slug(root)}/s.jsonl`]: JSON.stringify({
        cwd: root.replace(/.lanternfish$/, '-lanternfish'),
      }),
    })
    expect((await found(files)).error._tag).toBe('SourceUnreachable')
  })

  it('reads a pooled folder, but does not take it for this repository', async () => {
    const { memories } = await found(() => ({
      '.claude/settings.json': '{"autoMemoryDirectory":"~/pool"}',
      'pool/a.md': RULE,
    }))
    expect(memories.map(({ belongs }) => belongs)).toEqual([undefined])
  })
})

it("reads a note's description with its line, and neither a profile nor its line in the index", async () => {
  const { memories } = await found(none, {
    '.claude/agent-memory/reviewer/MEMORY.md':
      '- [Me](me.md) — likes ferns\n- [Batches](a.md) — flush\n\n## User\n\n- Likes ferns\n',
    '.claude/agent-memory/reviewer/me.md': '---\nmetadata:\n  type: user\n---\nLikes ferns.\n',
    '.claude/agent-memory/reviewer/user_role.md': 'Likes ferns.\n',
    '.claude/agent-memory/reviewer/a.md': `---\nname: Batches\ndescription: Rule: flush well\nmodified: 2026-02-03T10:00:00Z\n---\n\n${RULE}`,
  })
  expect(JSON.stringify(memories)).not.toContain('ferns')
  expect(memories[0]).toMatchObject({
    body: `Rule: flush well\n\n${RULE.trim()}`,
    stretches: [
      [1, 3],
      [3, 7],
    ],
    created: new Date('2026-02-03T10:00Z'),
  })
})

it.each([
  [
    'serena',
    {
      '.serena/memories/topic/a.md': RULE,
      '.serena/memories/memory_maintenance.md': OTHER,
      '.serena/memories/old/a.md': OTHER,
      '.serena/project.yml': 'ignored_memory_patterns: ["old/.*"]',
    },
  ],
  [
    'serena',
    {
      'web/.serena/memories/a.md': RULE,
      'web/.serena/memories/Mine.md': OTHER,
      'web/.serena/project.local.yml': 'ignored_memory_patterns: ["(?i)mine"]',
      'test/fixtures/.serena/memories/a.md': OTHER,
    },
  ],
  ['claude', { '.gitignore': '.claude\n', 'src/.claude/agent-memory/reviewer/a.md': RULE }],
  ['qwen', { '.qwen/team-memory/a.md': RULE }],
  ['lessons', { 'docs/solutions/bugs/a.md': RULE, 'docs/solutions/README.md': OTHER, 'solutions/a.md': OTHER }],
  ['memory-bank', { 'Memory_Bank/decisionLog.md': RULE }],
  ['lessons', { 'tasks/lessons.md': RULE, 'tasks/todo.md': OTHER }],
  ['lessons', { 'docs/SESSION_LOG.md': RULE }],
  ['adr', { 'services/billing/docs/decisions/0001-a.md': RULE, 'vendor/x/docs/adr/0001-a.md': OTHER }],
  ['adr', { '.adr-dir': 'records\r\n', 'records/0001-a': RULE, 'records/README.md': OTHER }],
])('finds %s in the repository, and can leave it out', async (kind, files) => {
  expect((await found(none, files)).texts).toEqual(only(kind))
  expect((await found(none, files, { without: [kind] })).error._tag).toBe('SourceUnreachable')
})

it('follows no link and no setting of a clone out of the checkout', async () => {
  const diary = writeTree(scratch(), { 'a.md': OTHER })
  const setting = JSON.stringify({ autoMemoryDirectory: diary })
  const files = (root) => {
    symlinkSync(diary, join(root, 'memory-bank'))
    symlinkSync(join(diary, 'a.md'), join(root, '.serena', 'memories', 'b.md'))
    return {}
  }
  const { texts, messages } = await found(files, {
    '.claude/settings.json': setting,
    '.claude/settings.local.json': setting,
    '.adr-dir': diary,
    '.serena/memories/a.md': RULE,
  })
  expect(texts).toEqual(only('serena'))
  expect(messages.match(/leads out of the repository/g)).toHaveLength(2)
})

it.each([
  ['.codex/memories/MEMORY.md', '# Memory v9\n\n- something\n', /not in a format of Codex's/],
  ['.gemini/projects.json', '[1]', /gemini source was skipped: .*not in a format/],
])('gives one warning for an unknown %s, and reads the rest', async (path, text, warning) => {
  const { texts, messages } = await found(() => ({ [path]: text }), { 'LESSONS.md': RULE })
  expect([texts, messages.split('\n')]).toEqual([only('lessons'), [expect.stringMatching(warning)]])
})

it('warns about a store that yields nothing', async () =>
  expect((await found(none, { '.serena/memories/a.md': '\n' })).messages).toMatch(
    /^The serena source .* yields no memory.*$/,
  ))

describe('decision records', () => {
  const records = async (files) =>
    (await found(none, Object.fromEntries(Object.entries(files).map(([name, text]) => [`docs/adr/${name}.md`, text]))))
      .memories
  const BODY = '\n## Decision\n\nWe use cents.\n'

  it.each([
    '## Status\n\nSuperceded by 3\n',
    '* Status: deprecated <!-- optional -->\n',
    '**Status:** ~~Accepted~~ Superseded\n',
    '| Status | OBSOLETE |\n',
    '## Status\n\nAccepted\n\nSuperseded by [3. Floats](0003.md)\n',
    '- Status: accepted\n\n## Links\n\n- Superseded by [x](x.md)\n',
    '# [short title of solved problem and solution]\n',
  ])('leaves out one with %j', async (head) =>
    expect(await records({ '0001-a': `# 1. Cents\n\n${head}${BODY}` })).toEqual([]),
  )

  it.each([
    ['# 1. Cents\n\nDate: 2017-03-11\n\n## Status\n\nAccepted\n\nSupersedes [0. Floats](0.md)\n', []],
    ['---\nstatus: proposed\ndate: 2017-03-11\n---\n# Cents\n', ['proposed']],
    ['# Cents\n\n- **Status:** Rejected\n- **Date:** 11 March 2017\n', ['rejected']],
  ])('reads the date and status of %j', async (head, traits) =>
    expect(await records({ '0001-a': head + BODY })).toMatchObject([
      { genre: 'decision-record', created: new Date('2017-03-11'), traits },
    ]),
  )

  it('leaves out a record that another one supersedes', async () => {
    const memories = await records({
      '0001-a': `# Floats\n\nStatus: Accepted\n${BODY}`,
      '0002-b': `# Cents\n\nStatus: Accepted\n\nSupersedes ADR-0001\n${BODY}`,
    })
    expect(memories.map(({ title }) => title)).toEqual(['Cents'])
  })

  it("gives an undated one the day of its first commit, and not the clone's", async () => {
    const root = makeRepository(scratch(), {})
    for (const [text, date] of [
      [BODY, '2017-03-11T12:00:00Z'],
      [`${BODY}\nMended.`, '2020-01-01T12:00:00Z'],
    ]) {
      git(writeTree(root, { 'adr/0001-a.md': `# Cents\n${text}`, 'LESSONS.md': text }), 'add', '-A')
      git(root, 'commit', '-q', '-m', 'x', `--date=${date}`)
    }
    // A worktree's hook is given GIT_DIR.
    for (const env of [{}, { GIT_DIR: join(root, '.git') }])
      expect((await read({ root, env })).memories.map(({ created }) => created.getUTCFullYear())).toEqual([2017, 2020])
  })
})

it('gives each entry of a log its date, its headings and its lines', async () => {
  const log =
    '# Log\n\nIntro.\n\n## Session 3 May 2025\n\n### Lessons\n\n- One.\n\n## LL-2\n\n**Date**: 2025-06-01\n\n- Two.\n\n## Changes\n\n* [2025-07-01 10:00:00] - Three.\n[2025-08-01 10:00:00] Four.\n\n```\n## 2020-01-01\n```\n'
  const { memories } = await found(none, { 'LEARNINGS.md': log })
  expect(
    memories
      .slice(0, 4)
      .map(({ created, body, stretches }) => [
        created.toISOString().slice(0, 7),
        /- \w+\.|\* \w+\./.exec(body)[0],
        stretches.at(-1)[1],
      ]),
  ).toEqual([
    ['2025-05', '- One.', 5],
    ['2025-06', '- Two.', 11],
    ['2025-07', '* Three.', 19],
    ['2025-08', '- Four.', 20],
  ])
})

describe('a vault', () => {
  const bodyOf = async (text) =>
    (await read({ paths: [writeTree(scratch(), { 'a.md': `${text}\n` })] })).memories[0].body

  it.each([
    ['See [[Ledger/Totals#Sums]] and [[Rows|the rows]].![[shot.png]]', 'See Totals and the rows.'],
    ['Keep %%not\nthis%% it ~~nor this~~ ==well==. #db #a/b ^ab12cd', 'Keep \n it  well.'],
    ['> [!warning]- Batches\n> Flush.', '> Batches\n> Flush.'],
    ['One.\n\n## ~~Old~~\n\nGone.\n\n%%\nNever closed.', 'One.'],
    ['Ask [[People/Robin Oak|Robin]].', 'Ask [Robin](persons/linked).'],
  ])('reads %j as text', async (text, body) => expect(await bodyOf(text)).toBe(body))

  it.each([
    'Use `[[ -f x ]]`, `a ~~b~~` and `%%x%%`.',
    'Run %%time before %%timeit, at 100%%.',
    'Style #app in #fff, as in #12.',
    'If a == b == c.',
  ])('leaves %j alone', async (text) => expect(await bodyOf(text)).toBe(text))

  it("reads only the summary in an export's vault", async () => {
    const record = `---\npieces_export: 1\npieces_type: "WORKSTREAM_SUMMARIES"\n---\n\n# Work\n\nCreated: 2026-02-03\n\n## SUMMARY\n\n${RULE}\n## HIERARCHICAL_PROFILE_SUMMARY\n\n${OTHER}`
    const vault = writeTree(scratch(), { 'index.md': '', 'workstream_summaries/timeline/Work.md': record })
    expect((await read({ paths: [vault] })).memories).toMatchObject([
      { body: RULE.trim(), genre: 'summary', created: new Date('2026-02-03') },
    ])
  })

  it('takes notes in a folder that is named after the project for its own', async () => {
    const vault = writeTree(scratch(), { 'Projects/Lanternfish/a.md': RULE, 'Projects/ferns/a.md': OTHER })
    const { memories } = await read({ paths: [vault], root: makeRepository(scratch(), {}) })
    expect(memories.filter(({ belongs }) => belongs).map(({ body }) => body)).toEqual([RULE.trim()])
  })
})

it.each([
  ['throws', () => Promise.reject(new Error('down')), /"tracker" threw: down/],
  ['gives no list', () => ({}), /must return a list/],
  ['leaves a field out', () => [{ id: 1, title: '', created: new Date() }], /"0.body" does not fit/],
  [
    'gives no date',
    () => Effect.succeed([{ id: 1, title: '', created: 'soon', body: '' }]),
    /no clear date for the id 1/,
  ],
])("names a team's source that %s", async (_, own, message) =>
  expect((await found(none, {}, { sources: [{ name: 'tracker', read: own }] })).error).toMatchObject({
    _tag: 'PluginFailed',
    message: expect.stringMatching(message),
  }),
)
