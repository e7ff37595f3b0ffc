import { describe, expect, it } from 'vitest'
import { createWorld } from './world.ts'

const RULE = 'Always pass `flushBatch` a unique batch key, because a retry silently inserts the rows twice.'

/** A repository whose only memory is one of its own files. */
const worldWith = async (text, path = 'LESSONS.md') => {
  const world = await createWorld({ memories: [], files: { [path]: text } })
  Object.assign(world.launch.env, { PIECES_MCP_URL: '', REPOLORE_WITHOUT: 'pieces' })
  const plan = async () => {
    const { files, nearMisses, waiting } = JSON.parse((await world.run(['--json'])).stdout)
    const textsOf = (offers) => offers.map((offer) => offer.text)
    return { offered: textsOf(files.flatMap(({ added }) => added)), near: textsOf(nearMisses), waiting }
  }
  return { ...world, plan }
}

describe('with no curator', () => {
  it.each([
    [
      'a pronoun with nothing before it',
      RULE.replace('Always pass `flushBatch`', 'These must always pass `flushBatch`'),
    ],
    ['an answer without its question', `If yes, ${RULE.replace('Always', 'always')}`],
    ['an option that is not shown', RULE.replace('a unique batch key', 'the key of option 2')],
    ['a rule for reviews', `When reviewing, ${RULE.replace('Always', 'always')}`],
  ])('%s waits, and the sync says what to run', async (_, line) => {
    const { run, plan } = await worldWith(`# Lessons\n\n## Gotchas\n\n- ${line}\n`)
    expect(await plan()).toEqual({ offered: [], near: [line], waiting: 1 })
    const { code, stderr } = await run()
    expect(code).toBe(0)
    expect(stderr).toMatch(/1 passage waits.*--curator.*--review.*Nothing is ready to add/s)
  })

  it.each(['Sprint 2', 'Notes for future sessions', 'Session 4 (importer)'])('%j is no label', async (heading) => {
    const { plan } = await worldWith(`# Lessons\n\n## ${heading}\n\n- ${RULE}\n`)
    expect((await plan()).offered).toEqual([RULE])
  })

  it('gives a trap with the fix in the next bullet, and never alone', async () => {
    const trap = 'Never call `flushBatch` twice for one batch, because it silently inserts the rows again.'
    const { plan } = await worldWith(`# Lessons\n\n- ${trap}\n- **Fix:** always pass \`flushBatch\` a batch key.\n`)
    expect((await plan()).offered).toEqual([`${trap} Fix: always pass \`flushBatch\` a batch key.`])
  })

  it('cuts no sentence out of a long paragraph', async () => {
    const filler = 'The importer reads each file in chunks and hands every chunk to the queue in the order of arrival. '
    const { plan } = await worldWith(`# Lessons\n\n${filler.repeat(4)}${RULE}\n`)
    const { offered, near } = await plan()
    expect(offered).toEqual([])
    expect(near.join()).toContain(RULE)
  })

  it('keeps a generic type in a heading whole', async () => {
    const { plan } = await worldWith(`# Lessons\n\n## Widening to Record<string, unknown>\n\n- ${RULE}\n`)
    const { offered, near } = await plan()
    expect([...offered, ...near]).toEqual([`**Widening to \`Record<string, unknown>\`:** ${RULE}`])
  })

  it('takes one fact from a decision record: what was decided', async () => {
    const other = 'Never call `parseAmount` without a locale, because it silently reads a comma as a thousands mark.'
    const record = `# 3. Batch keys\n\n## Status\n\nAccepted\n\n## Context\n\n${other}\n\n## Decision\n\n${RULE}\n\n## Consequences\n\n${other.replace('parseAmount', 'readRows')}\n`
    const { plan } = await worldWith(record, 'docs/adr/0003-batch-keys.md')
    expect((await plan()).offered).toEqual([RULE])
  })

  it('shows a waiting line in review beside its source, without what is private', async () => {
    const token = ['ghp_', 'Zq7vLm2x9Tb4Kd8wRn5Hs3Yc', 'Pf6Jg1Ue0Aa2'].join('')
    const line = RULE.replace('Always pass', 'These must always pass')
    const { run, read } = await worldWith(
      `# Lessons\n\n## Gotchas\n\n- ${line}\n  - The importers are the nightly one and the one with the token ${token}.\n`,
    )
    const { stdout } = await run(['--review'], 'y\n'.repeat(3))
    expect(stdout).toMatch(/Its source says:.*> Gotchas.*> The importers are the nightly one/s)
    expect(stdout).not.toContain(token)
    expect(read()).toContain(line)
  })
})
