// One project's memory must not reach another.
import { renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { commitAll, FACTS, git, makeRepository, SAMPLE_FILES, scratch, writeTree } from '@repolore/testing'
import { describe, expect, it } from 'vitest'
import { createWorld } from './world.ts'

const FACT = 'Never call `flushBatch` or `writeReport` twice in lanternfish, because both are audited.'
const params = { name: 'ask_pieces_ltm', arguments: { question: 'flushBatch twice' } }
const ASK = `${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params })}\n`

const lookalike = (root = join(scratch(), 'lanternfish')) => makeRepository(root, { ...SAMPLE_FILES, 'other.txt': '' })
const shallowCloneOf = (root, name = 'lanternfish') => {
  commitAll(root)
  const clone = join(scratch(), name)
  git(root, 'clone', '-q', '--depth=1', pathToFileURL(root).href, clone)
  return clone
}

describe('a saved fact', () => {
  const remembering = async () => {
    const world = await createWorld({ memories: [] })
    await world.run(['remember', FACT])
    return { ...world, offeredIn: async (cwd) => (await world.run(['--dry-run'], '', { cwd })).all }
  }

  it('is not offered, listed or served in a repository with the same names', async () => {
    const { run, root } = await remembering()
    const stranger = lookalike()
    for (const args of [['--dry-run'], ['explain'], ['ask', '--repo', 'flushBatch'], ['serve']]) {
      expect((await run(args, ASK, { cwd: root })).stdout, args[0]).toContain('audited')
      expect((await run(args, ASK, { cwd: stranger })).all, args[0]).not.toContain('audited')
    }
  })

  it('reaches a shallow clone of its repository, and none of a stranger', async () => {
    const { root, offeredIn } = await remembering()
    expect(await offeredIn(shallowCloneOf(root, 'renamed'))).toContain('audited')
    expect(await offeredIn(shallowCloneOf(lookalike()))).not.toContain('audited')
  })

  it('stays out of a repository that has only fetched its history', async () => {
    const { root, offeredIn } = await remembering()
    const stranger = lookalike()
    git(stranger, 'fetch', '-q', root, 'HEAD:refs/remotes/other/main')
    expect(await offeredIn(stranger)).not.toContain('audited')
  })

  it('reaches a fork, and no other project that was made from the same template', async () => {
    const { root, offeredIn } = await remembering()
    git(root, 'remote', 'add', 'origin', 'https://example.test/team/lanternfish.git')
    const cloneWith = (remote) => {
      const clone = join(scratch(), 'copy')
      git(root, 'clone', '-q', root, clone)
      git(clone, 'remote', 'set-url', 'origin', `https://example.test/${remote}.git`)
      return clone
    }
    expect(await offeredIn(cloneWith('someone/lanternfish'))).toContain('audited')
    expect(await offeredIn(cloneWith('team/orchard'))).not.toContain('audited')
  })

  it('is read as saved when --from names the journal', async () => {
    const world = await createWorld({ memories: [] })
    await world.run(['remember', 'Keep the exporter small.'])
    const { sources } = JSON.parse((await world.run(['sources', '--json'])).stdout)
    const { path } = sources.find(({ kind }) => kind === 'journal')
    expect((await world.run(['--dry-run', '--from', path])).stdout).toContain('+- Keep the exporter small.')
  })

  it("obeys its own repository's deny-list when a program asks in another", async () => {
    const { run, write } = await remembering()
    const ask = async () => (await run(['ask', 'flushBatch twice'], '', { cwd: lookalike() })).all
    expect(await ask()).toContain('audited')
    write({ '.pieces-to-agents-ignore': 'audited\n' })
    expect(await ask()).not.toContain('audited')
  })

  it('follows a shallow clone that is moved', async () => {
    const { root, run } = await createWorld({ memories: [] })
    const [clone, moved] = [shallowCloneOf(root), join(scratch(), 'moved')]
    await run(['remember', FACT], '', { cwd: clone })
    renameSync(clone, moved)
    expect((await run(['--dry-run'], '', { cwd: moved })).stdout).toContain('audited')
  })

  it('stays in a repository that has no commit yet', async () => {
    const { run } = await createWorld({ memories: [] })
    const empty = writeTree(join(scratch(), 'lanternfish'), SAMPLE_FILES)
    git(empty, 'init', '-q')
    await run(['remember', FACT], '', { cwd: empty })
    expect((await run(['--dry-run'], '', { cwd: empty })).stdout).toContain('audited')
    expect((await run(['--dry-run'])).stdout).not.toContain('audited')
  })

  it("is left out, with a warning, once another repository has taken its folder's place", async () => {
    const { root, offeredIn } = await remembering()
    rmSync(root, { recursive: true })
    const output = await offeredIn(lookalike(root))
    expect(output).toContain('another history')
    expect(output).not.toContain('audited')
  })
})

describe('a Claude Code folder that two projects share', () => {
  const note = (session, fact) => `---\nname: note\nmetadata:\n  originSessionId: ${session}\n---\n\n${fact}\n`
  const sharing = async (filesOf) => {
    const { home, run } = await createWorld()
    const parent = scratch()
    const [own, other] = ['ledger-app', 'ledger_app'].map((name) => lookalike(join(parent, name)))
    writeTree(home, filesOf(`.claude/projects/${own.replace(/[^a-z\d]/gi, '-')}`, own, other))
    return run(['candidates', '--without', 'pieces'], '', { cwd: own, env: { PIECES_MCP_URL: '' } })
  }
  const INVOICES = 'Always number the parcels without gaps, because customs rejects a list with a missing one.'

  it('gives each the notes of its own sessions', async () => {
    const { stdout, stderr } = await sharing((folder, own, other) => ({
      ...Object.fromEntries([...'abcd'].map((id) => [`${folder}/${id}.jsonl`, JSON.stringify({ cwd: own })])),
      [`${folder}/z.jsonl`]: JSON.stringify({ cwd: other }),
      [`${folder}/memory/own.md`]: note('a', INVOICES),
      [`${folder}/memory/other.md`]: note('z', FACT),
    }))
    expect([stdout.includes('parcels'), stdout.includes('audited')]).toEqual([true, false])
    expect(stderr).toMatch(/^Warning: .*ledger_app in the same folder/m)
  })

  it('asks for evidence where the transcripts are gone', async () => {
    const { stdout, stderr } = await sharing((folder, own, other) => ({
      '.claude.json': JSON.stringify({ projects: { [own]: {}, [other]: {} } }),
      [`${folder}/memory/a.md`]: note('a', INVOICES),
      [`${folder}/memory/b.md`]: note('b', FACTS.bug),
    }))
    expect([stdout.includes('parcels'), stdout.includes('flushBatch')]).toEqual([false, true])
    expect(stderr).toContain('in the same folder')
  })
})
