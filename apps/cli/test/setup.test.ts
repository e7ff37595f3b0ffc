// `init` sets a team up with one diff, and `uninstall` takes exactly that out again.

import { createHash } from 'node:crypto'
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { commitAll, FACTS, git, scratch, writeTree } from '@repolore/testing'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { withoutValue, withValue } from '../src/commands/setup/text-edits.ts'
import { createWorld } from './world.ts'

const SKILL = '.agents/skills/repolore/SKILL.md'
const CLAUDES_SKILL = '.claude/skills/repolore/SKILL.md'
const YES = 'y\n'.repeat(3)
const FILES = {
  'LESSONS.md': `# Lessons\n\n- ${FACTS.convention}\n`,
  'AGENTS.md': '\ufeff# Guide\r\n',
  'CLAUDE.md': '\ufeff# Ours\r\n',
  '.gemini/settings.json': '{\n\t// Ours\n\t"theme": "dark"\n}\n',
  '.github/workflows/ci.yml': '',
  '.gitignore': 'dist\n',
  '.mcp.json': '{\n  "mcpServers": {\n    "tracker": {\n      "command": "tracker"\n    }\n  }\n}\n',
  'package.json': '{\n    "name": "lanternfish",\n    "scripts": {\n        "sync": "rsync"\n    }\n}\n',
}

/** A world with no PiecesOS, and with `repolore` on the PATH. */
const offline = async (files = {}) => {
  const world = await createWorld({ files })
  const bin = scratch()
  writeFileSync(join(bin, 'repolore'), '', { mode: 0o755 })
  const PATH = bin + delimiter + process.env.PATH
  Object.assign(world.launch.env, { PIECES_MCP_URL: undefined, REPOLORE_WITHOUT: 'pieces', PATH })
  return { ...world, changed: () => git(world.root, 'status', '--short', '-uall').match(/\S+$/gm) ?? [] }
}

/** A skill as another release would have installed it. */
const released = (revision) => {
  const checksum = createHash('sha256').update('Curate.').digest('hex').slice(0, 12)
  return `Curate.\r\n\r\n<!-- revision ${revision}, checksum ${checksum} -->\r\n`
}

describe.skipIf(process.platform === 'win32')('init', () => {
  it('asks once for the facts and once for the set-up, and changes nothing the second time', async () => {
    const { run, read, root, changed } = await offline(FILES)
    const { code, all } = await run(['init'], YES)
    expect([code, all.match(/\[y\/N/g).length]).toEqual([0, 2])
    expect(all).toMatch(/lessons +1 memory +LESSONS\.md.*run: repolore check/s)
    expect(read('CLAUDE.md')).toBe('\ufeff# Ours\r\n\r\n@AGENTS.md\r\n')
    expect(read('.gitignore')).toBe('dist\n.pieces-to-agents-ignore\n')
    expect(read('.gemini/settings.json')).toMatch(/\t\/\/ Ours.*"GEMINI\.md",\s*"AGENTS\.md".*"serve"/s)
    expect(JSON.parse(read('.mcp.json')).mcpServers.repolore).toEqual({ command: 'repolore', args: ['serve'] })
    expect(read('package.json')).toContain('"rsync",\n        "sync:lore": "repolore"\n')
    commitAll(root)
    expect((await run(['init'], YES)).all).not.toMatch(/\[y\/N|warning/i)
    expect(changed()).toEqual([])
  })

  it.each([
    ['y\nn\n', 0, ['AGENTS.md']],
    ['n\nr\ny\nn\nn\nn\ny\n', 1, [SKILL, CLAUDES_SKILL]],
    ['', 1, []],
  ])('writes only what the answers %j agree to', async (answers, code, paths) => {
    const { run, changed } = await offline(FILES)
    expect([(await run(['init'], answers)).code, changed()]).toEqual([code, paths])
  })

  it('with no memory, offers the skill and shows what `check` finds', async () => {
    const { run, read, root } = await offline({ 'AGENTS.md': 'Rows are parsed in `src/rows.ts`.\n' })
    expect(await run(['init'], YES)).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/AGENTS.md:1: .*src\/rows/),
    })
    expect(read(SKILL)).toMatch(/^---\nname: repolore\ndescription: .{1,1024}\ncompatibility: .{1,500}\n---\n/)
    expect([read(CLAUDES_SKILL), Buffer.byteLength(read(SKILL)) < 8000]).toEqual([read(SKILL), true])
    commitAll(root)
    expect((await run(['init'], YES)).all).not.toContain('[y/N')
  })

  it('updates an older skill, and leaves an edited or a newer one alone', async () => {
    const { run, read, write } = await offline({ [SKILL]: released(0), [CLAUDES_SKILL]: released(999) })
    expect((await run(['init'], YES)).stderr).toContain('is older')
    expect([read(SKILL).includes('--expect'), read(CLAUDES_SKILL)]).toEqual([true, released(999)])
    write({ [SKILL]: `${released(0)}Ask Ops first.\n` })
    for (const command of ['init', 'uninstall'])
      expect((await run([command], YES)).stderr).toContain(`${SKILL} was edited`)
    expect(read(SKILL)).toContain('Ask Ops')
  })

  it('writes the skill once where one folder is a link to the other', async () => {
    const { run, read, root } = await offline({ '.agents/skills/other/SKILL.md': 'Ours.\n' })
    mkdirSync(join(root, '.claude'))
    symlinkSync('../.agents/skills', join(root, '.claude/skills'))
    expect((await run(['init'], YES)).code).toBe(0)
    expect(read(CLAUDES_SKILL)).toContain('name: repolore')
    await run(['uninstall'], YES)
    expect([read(SKILL), read('.claude/skills/other/SKILL.md')]).toEqual([undefined, 'Ours.\n'])
  })

  it('gives a user of Claude Code imports, also for the files that a first CLAUDE.md would hide', async () => {
    const { run, read, home } = await offline({ 'LESSONS.md': FILES['LESSONS.md'], 'src/AGENTS.md': 'Ours.\n' })
    writeTree(home, { '.claude/settings.json': '{}' })
    await run(['init'], YES)
    expect([read('CLAUDE.md'), read('src/CLAUDE.md')]).toEqual(['@AGENTS.md\n', '@AGENTS.md\n'])
  })

  it('sets up a whole workspace from any folder, so that a plain sync keeps to it', async () => {
    const { run, read, root } = await offline({
      'CLAUDE.md': '# Ours\n',
      'pnpm-workspace.yaml': 'packages: [apps/*]\n',
      ...{ 'apps/till/package.json': '{}', 'apps/till/rows.ts': 'pickRows()' },
      ...{ 'apps/desk/package.json': '{}', 'apps/desk/seats.ts': 'holdSeat()' },
    })
    await run(['remember', '`pickRows` in `apps/till/rows.ts` must never build a new array.'])
    await run(['init'], YES, { cwd: join(root, 'apps/desk') })
    await run(['remember', 'Call `holdSeat` in `apps/desk/seats.ts` before taking a payment.'])
    await run([], 'y\n')
    expect(JSON.parse(read('package.json')).scripts.sync).toBe('repolore workspace')
    for (const [dir, name] of Object.entries({ till: 'pickRows', desk: 'holdSeat' }))
      expect([read(`apps/${dir}/AGENTS.md`), read(`apps/${dir}/CLAUDE.md`)]).toEqual([
        expect.stringContaining(name),
        '@AGENTS.md\n',
      ])
  })
})

describe.skipIf(process.platform === 'win32')('uninstall', () => {
  it('leaves the facts, what loads them, and all that is the user’s', async () => {
    const { run, read, write, changed } = await offline(FILES)
    const hook = '#!/bin/sh\necho café\n'
    write({ '.git/hooks/post-commit': hook })
    await run(['init'], YES)
    await run(['hook', 'install'])
    const before = changed()
    expect((await run(['uninstall'], 'n\n')).code).toBe(1)
    expect((await run(['uninstall', '--dry-run'], YES)).stdout).toContain('-# repolore:start')
    expect(changed()).toEqual(before)

    expect((await run(['uninstall'], YES)).code).toBe(0)
    expect(changed()).toEqual(['.gemini/settings.json', 'AGENTS.md', 'CLAUDE.md'])
    expect(read()).toMatch(/^\ufeff# Guide\r\n\r\n## Project memory\r\n[^<]*exhaust the heap[^<\n]*\r\n$/)
    expect([read('.git/hooks/post-commit'), read('.agents')]).toEqual([hook, undefined])
    expect((await run(['uninstall'], YES)).stderr).toContain('nothing to take out')
  })

  it("keeps a deny-list ignored, and the team's other settings and scripts", async () => {
    const { run, read, write, changed } = await offline({
      '.gitignore': '.pieces-to-agents-ignore\n',
      'package.json': '{ "scripts": { "sync": "repolore --all" } }\n',
      'repolore.config.json': '{\n  "curated": true,\n  "aliases": ["fish"]\n}\n',
    })
    write({ '.pieces-to-agents-ignore': 'zanzibarco\n' })
    await run(['uninstall'], YES)
    expect(changed()).toEqual(['repolore.config.json'])
    expect(read('repolore.config.json')).toBe('{\n  "aliases": ["fish"]\n}\n')
  })
})

it('taking a key out of JSON undoes putting it in', () => {
  const others = fc.dictionary(fc.stringMatching(/^[a-z]{1,5}$/), fc.jsonValue({ maxDepth: 2 }), { minKeys: 1 })
  const key = ['mcpServers', 'repolore']
  fc.assert(
    fc.property(others, fc.constantFrom(2, 4, '\t'), fc.constantFrom('\n', '\r\n'), (value, indent, eol) => {
      const text = `\ufeff${JSON.stringify(value, undefined, indent).replace('{', '{\n// Ours')}\n`.replaceAll(
        '\n',
        eol,
      )
      expect(withoutValue(withValue(text, key, { args: ['serve'] }), key)).toBe(text)
    }),
    { seed: 1, numRuns: 100 },
  )
})
