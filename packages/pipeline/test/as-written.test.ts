import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { FACTS, git, scratch, writeTree } from '@repolore/testing'
import { describe, expect, it } from 'vitest'
import { createWorld } from './world.ts'

const HEAD = '# Lanternfish\n\n## Decisions\n\n'
const RULE = 'because partial batches corrupt the totals.'

const textsFrom = async (note, files) => {
  const world = createWorld(files)
  const texts = await world.added([], { from: [writeTree(scratch(), { 'note.md': note })], window: 'all' })
  return { texts, messages: world.messages.join('\n') }
}

it.each([
  'src/**/*.ts and docs/**/*.md',
  '__init__ and __main__',
  '2*3*4 rows',
  '<a> and <button>',
  String.raw`\d+\.\d+`,
  '*.test.ts and *.spec.ts',
])('keeps %s in a note as it stands', async (part) => {
  const { texts } = await textsFrom(`${HEAD}- Decided that \`flushBatch\` must never get ${part}, ${RULE}\n`, {
    'src/skipped.txt': part,
  })
  expect(texts.join().replaceAll('`', '')).toContain(part)
})

it('makes a line wait whose code the checkout lacks, unless the line forbids that name', async () => {
  const line = 'Always call `flushBatch` with `retry: false`, because a retry doubles the rows.'
  const offeredWith = async (text, files) => (await textsFrom(`${HEAD}- ${text}\n`, files)).texts
  expect(await offeredWith(line)).toEqual([])
  expect(await offeredWith(line, { 'src/job.ts': 'flushBatch({ retry: false })' })).toEqual([line])
  const forbidding = 'Never use `flushAll` in place of `flushBatch`, because a retry doubles the rows.'
  expect(await offeredWith(forbidding)).toEqual([forbidding])
})

describe('a note gives the same facts as a clean one', () => {
  const fact = `Decided that \`flushBatch\` must retry 3–5 times, because the gateway isn’t reliable.`
  const clean = `${HEAD}- ${fact}\n- ${FACTS.decision}\n`
  it.each([
    ['in Windows-1252', Buffer.from(clean.replace('–', '\x96').replace('’', '\x92'), 'latin1')],
    ['in UTF-16 with CRLF', Buffer.from(`\ufeff${clean.replaceAll('\n', '\r\n')}`, 'utf16le')],
    ['with typed bullets', clean.replaceAll('\n- ', '\n• ')],
    ['with a list indented by tabs', clean.replaceAll('\n- ', '\n\t- ')],
    ['with front matter after a blank line', `\n---\nTitle: Lanternfish: batches\n---\n${clean}`],
    ['with TOML front matter', `+++\ntitle = "Lanternfish"\n+++\n${clean}`],
    ['with an embedded image', `${clean}\n![shot](data:image/png;base64,${'A'.repeat(2_000_000)})\n`],
    ['with a fenced log', `${clean}\n\`\`\`\n${'[warn] <a> *retry*\n'.repeat(9000)}\`\`\`\n`],
  ])('%s', async (_, note) => expect((await textsFrom(note)).texts.sort()).toEqual([fact, FACTS.decision].sort()))
})

it('skips only a paragraph that is past a limit, and names its file and line', async () => {
  const { texts, messages } = await textsFrom(`${HEAD}- ${FACTS.decision}\n\n${'word '.repeat(3000)}\n`)
  expect(texts).toEqual([FACTS.decision])
  expect(messages).toMatch(/Skipped the part at .*note\.md:7: /)
})

it('reads a linked note, reports a link to nothing, and goes on', async () => {
  const world = createWorld()
  const [folder, other] = [scratch(), writeTree(scratch(), { 'real.md': `${HEAD}- ${FACTS.decision}\n` })]
  symlinkSync(join(other, 'real.md'), join(folder, 'linked.md'))
  symlinkSync(join(other, 'gone.md'), join(folder, 'broken.md'))
  symlinkSync(folder, join(folder, 'loop'))
  expect(await world.added([], { from: [folder] })).toEqual([FACTS.decision])
  expect(world.messages.join()).toMatch(/broken\.md: it is a link to nothing/)
})

describe('a deny-list', () => {
  const fact = `Decided that \`flushBatch\` must skip the zanzibar feed, ${RULE}`
  const addedWith = async (list) => {
    const world = createWorld()
    world.write({ '.pieces-to-agents-ignore': list })
    return { texts: await world.added([fact, FACTS.decision]), messages: world.messages.join('\n') }
  }

  it.each([
    '- zanzibar',
    '1. zanzibar',
    '"zanzibar" ',
    '“Zanzibar”',
    'zanzi*',
    '*nzib*',
    'zan?ibar',
    Buffer.from('\ufeffzanzibar\r\n', 'utf16le'),
  ])('denies with the line %s', async (list) => expect((await addedWith(list)).texts.join()).not.toMatch(/zanzibar/))

  it('denies each part of a line with commas, and names the line', async () => {
    const { texts, messages } = await addedWith('# Clients\nglobex, zanzibar\n')
    expect(texts.join()).not.toMatch(/zanzibar/)
    expect(messages).toMatch(/ignore:2: it may be one term or several/)
  })

  it('denies nothing else', async () => expect((await addedWith('globex*')).texts).toContain(fact))

  it('is found in another worktree', async () => {
    const world = createWorld()
    const side = join(scratch(), 'side')
    git(world.root, 'worktree', 'add', '-q', side)
    writeTree(side, { '.pieces-to-agents-ignore': 'zanzibar\n' })
    expect((await world.added([fact])).join()).not.toMatch(/zanzibar/)
  })
})
