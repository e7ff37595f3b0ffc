import { join } from 'node:path'
import { Host } from '@repolore/core'
import { scratch, writeTree } from '@repolore/testing'
import { Effect } from 'effect'
import { expect, it } from 'vitest'
import { checkReaders, findLoadingProblems } from '../src/internal.ts'

const BLOCK =
  '<!-- pieces-to-agents:start -->\n### Environment gotchas\n\n- Flush before closing. (2026-01-02)\n<!-- pieces-to-agents:end -->\n'
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le')

const layOut = (files) => {
  const home = scratch()
  const root = writeTree(join(home, 'code', 'tidebook'), { 'AGENTS.md': BLOCK, ...files })
  return { root, host: { env: {}, home, platform: 'linux', ports: [] } }
}
const warnings = async (files, path = 'AGENTS.md') => {
  const { root, host } = layOut(files)
  return (await Effect.runPromise(Effect.provideService(findLoadingProblems(root, path), Host, host))).map(
    ({ check }) => check,
  )
}
const chain = (length) =>
  Object.fromEntries(
    Array.from({ length }, (_, at) => [
      at === 0 ? 'CLAUDE.md' : `${at}.md`,
      `@${at === length - 1 ? 'AGENTS' : at + 1}.md\n`,
    ]),
  )

it.each([
  ['a sentence that ends in the import', { 'CLAUDE.md': 'See @AGENTS.md.\n' }],
  ['a bold import', { 'CLAUDE.md': '**@AGENTS.md**\n' }],
  ['an import with a fragment', { 'CLAUDE.md': '@./AGENTS.md#rules\n' }],
  ['a BOM and CRLF', { 'CLAUDE.md': '\ufeff@AGENTS.md\r\n' }],
  ['four imports in a row', chain(4)],
  ['an import in a rule', { 'CLAUDE.md': 'Hi\n', '.claude/rules/a.md': '@../../AGENTS.md\n' }],
  ['an import from above the root', { '../CLAUDE.md': '@tidebook/AGENTS.md\n' }],
  ['a CLAUDE.md of comments alone', { 'CLAUDE.md': '<!-- later -->\n' }],
  ["the user's own CLAUDE.md", { '../../.claude/CLAUDE.md': 'Be brief.\n' }],
])('Claude Code loads AGENTS.md with %s', async (_, files) => expect(await warnings(files)).toEqual([]))

it.each([
  ['a CLAUDE.md above the root', { '../CLAUDE.md': 'Mine\n' }],
  ['a .claude/CLAUDE.md above the root', { '../.claude/CLAUDE.md': 'Mine\n' }],
  ['an import in brackets', { 'CLAUDE.md': 'Rules (@AGENTS.md)\n' }],
  ['an import in code', { 'CLAUDE.md': '`@AGENTS.md`\n\n    @AGENTS.md\n\n```\n@AGENTS.md\n```\n' }],
  ['five imports in a row', chain(5)],
  ['a link that was checked out as text', { 'CLAUDE.md': 'AGENTS.md' }],
])('AGENTS.md is hidden from Claude Code by %s', async (_, files) =>
  expect(await warnings(files)).toEqual(['hidden-by-claude']),
)

it.each([
  ['encoding', { 'AGENTS.md': utf16(BLOCK) }, 'AGENTS.md'],
  ['loaded-twice', { 'CLAUDE.md': `@AGENTS.md\n\n${BLOCK}` }, 'CLAUDE.md'],
  ['loaded-twice', { 'CLAUDE.md': BLOCK }, 'CLAUDE.md'],
  ['codex-limit', { 'AGENTS.md': `${'word\n'.repeat(8000)}\n${BLOCK}` }, 'AGENTS.md'],
])('warns of %s', async (check, files, path) => expect(await warnings(files, path)).toEqual([check]))

const BOTH = { pluginConfigs: { 'agents-md@builtin': { options: { instructionFiles: 'claude-md-and-agents-md' } } } }
const LONG = { 'AGENTS.md': `${'word\n'.repeat(8000)}\n${BLOCK}` }

it.each([
  [
    'two blocks with other facts',
    { 'CLAUDE.md': '@AGENTS.md\n', 'GEMINI.md': BLOCK.replace('Flush', 'Sync') },
    'GEMINI.md',
  ],
  [
    'a GEMINI.md that the setting only adds to',
    { 'AGENTS.md': '', 'GEMINI.md': BLOCK, '.gemini/settings.json': '{"context":{"fileName":"RULES.md"}}' },
    'GEMINI.md',
  ],
  [
    'a Claude Code that loads both files',
    { 'CLAUDE.md': 'Hi\n', '../../.claude/settings.json': JSON.stringify(BOTH) },
    'AGENTS.md',
  ],
  [
    "the user's higher limit for Codex",
    { ...LONG, '../../.codex/config.toml': 'project_doc_max_bytes = 131072\n' },
    'AGENTS.md',
  ],
  [
    "the team's higher limit for Codex",
    { ...LONG, '.codex/config.toml': 'project_doc_max_bytes = 131_072\n' },
    'AGENTS.md',
  ],
  [
    'a worktree inside its main checkout',
    { '.git': 'gitdir: ../.git/worktrees/tidebook\n', '../CLAUDE.md': BLOCK },
    'AGENTS.md',
  ],
])('does not warn of %s', async (_, files, path) => expect(await warnings(files, path)).toEqual([]))

it("tells what each agent loads, through imports and Gemini CLI's setting", () => {
  const { root, host } = layOut({
    'CLAUDE.md': '@AGENTS.md\n',
    '.gemini/settings.json': '{"context":{"fileName":["AGENTS.md"]}}',
  })
  expect(checkReaders(root, host).map(({ message }) => message)).toEqual(
    expect.arrayContaining([
      'Claude Code: CLAUDE.md, AGENTS.md (with a block).',
      'Gemini CLI: AGENTS.md (with a block).',
      'Cursor: AGENTS.md (with a block), CLAUDE.md.',
    ]),
  )
})
