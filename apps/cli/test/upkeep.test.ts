import { commitAll, fakeSecret, git, scratch } from '@repolore/testing'
import { describe, expect, it } from 'vitest'
import { createWorld } from './world.ts'

const block = (...facts) =>
  `<!-- pieces-to-agents:start -->\n\n### Architecture decisions\n\n${facts.map((fact) => `- ${fact} (2026-08-03)\n`).join('')}\n<!-- pieces-to-agents:end -->\n`
const CLEAN = block('Keep `src/importer.ts` small.')

describe('check', () => {
  it('passes a sound block without touching a source', async () => {
    const world = await createWorld({ files: { 'AGENTS.md': CLEAN, 'CLAUDE.md': 'See @AGENTS.md\n' } })
    expect(await world.run(['check'])).toMatchObject({ code: 0, stdout: '' })
    expect(world.pieces.sessions().opened).toBe(0)
  })

  it('gives the file and line of each problem, and never the secret', async () => {
    const files = {
      'AGENTS.md': block(`Use ${fakeSecret()}.`, 'Ask Nightjar.', 'Keep `src/importer.ts` small.'),
      'src/GEMINI.md': '\n<!-- pieces-to-agents:end -->\n',
      'repolore.config.json': '{ "budget": { "factsPerSection": 2, "blockBytes": 99 } }',
    }
    const world = await createWorld({ files })
    world.write({ '.pieces-to-agents-ignore': 'nightjar' })
    git(world.root, 'rm', '-q', 'src/importer.ts')
    const [plain, json] = await Promise.all([world.run(['check']), world.run(['check', '--json'])])
    expect(JSON.parse(json.stdout).findings.map(({ path, line, check }) => `${path}:${line} ${check}`)).toEqual([
      'src/GEMINI.md:2 markers',
      'AGENTS.md:1 budget',
      'AGENTS.md:5 private',
      'AGENTS.md:6 private',
      'AGENTS.md:7 gone',
      'AGENTS.md:7 budget',
    ])
    expect(plain).toMatchObject({
      code: 15,
      stdout: expect.stringContaining('AGENTS.md:7: problem: src/importer.ts is gone.'),
    })
    expect(plain.all + json.all).not.toMatch(new RegExp(`${fakeSecret()}|Nightjar`))
  })

  it('finds a path that is gone in a shallow clone', async () => {
    const world = await createWorld({ files: { 'AGENTS.md': CLEAN } })
    git(world.root, 'rm', '-q', 'src/importer.ts')
    commitAll(world.root)
    const cwd = scratch()
    git(cwd, 'clone', '-q', '--depth=1', '--no-local', world.root, '.')
    expect((await world.run(['check'], '', { cwd })).code).toBe(15)
  })

  it.each([
    ['hidden-by-claude', { 'CLAUDE.md': 'Not `@AGENTS.md`.' }],
    ['overridden', { 'AGENTS.override.md': '' }],
    ['codex-limit', { 'AGENTS.md': `${'word\n'.repeat(6600)}\n${CLEAN}` }],
    ['generated', { '.ruler/a.md': '' }],
  ])('warns of %s, as a sync does', async (check, files) => {
    const world = await createWorld({ files: { 'AGENTS.md': CLEAN, ...files } })
    const { code, stdout } = await world.run(['check', '--json'])
    const { findings } = JSON.parse(stdout)
    expect([code, findings]).toMatchObject([0, [{ level: 'warning', check }]])
    expect((await world.run([], 'y\n')).stderr).toContain(findings[0].remedy)
  })
})
