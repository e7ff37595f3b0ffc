// What each preset starts, and which of the user's settings go with it.

import { existsSync } from 'node:fs'
import { FACTS, summary, writeTree } from '@repolore/testing'
import { describe, expect, it } from 'vitest'
import { curatedWorld } from './curated-world.ts'

const GATEWAY = { ANTHROPIC_BASE_URL: 'https://gateway.example.test' }
const json = JSON.stringify

const ask = async (world, preset) => {
  const ended = await world.run([...world.from, '--curator', preset], '', { env: world.install(preset.split(':')[0]) })
  return { ...ended, call: world.calls()[0] }
}

describe.skipIf(process.platform === 'win32')('a preset', () => {
  it.each([
    ['claude', /--restricted --safe-mode --strict-mcp-config --tools Read,Grep,Glob /],
    ['codex', /--sandbox read-only.*shell_tool=false.*\{'docs.team\/wiki'=\{enabled=false.*tracker.enabled=false/],
    ['gemini', /--extensions none/],
    ['ollama:small', /^run small --format json.*--think=false/],
  ])('starts %s confined', async (preset, flags) => {
    const { args, prompt, cwd } = (await ask(await curatedWorld(), preset)).call
    expect(args.join(' ')).toMatch(flags)
    expect(prompt).toContain('whole pence')
    expect(existsSync(cwd)).toBe(preset !== 'gemini')
  })

  it("gives Claude Code the user's provider and everyone's deny rules, and nothing else of the clone's", async () => {
    const team = { apiKeyHelper: 'theirs', env: { A: '1' }, permissions: { deny: ['Read(/secret/**)'] } }
    const world = await curatedWorld({ files: { '.claude/settings.json': json(team) } })
    const permissions = { deny: ['Read(./.env)'], allow: ['Read(//**)'], additionalDirectories: ['/'] }
    writeTree(world.home, {
      '.claude/settings.json': json({ env: GATEWAY, apiKeyHelper: 'mine', permissions, hooks: {} }),
    })
    world.write({ '.claude/settings.local.json': json({ model: 'small', permissions: { ask: ['Read(*.pem)'] } }) })
    const { settings, args } = (await ask(world, 'claude')).call
    expect(settings).toEqual({
      env: { ...GATEWAY, CLAUDE_CODE_DISABLE_ATTACHMENTS: '1' },
      apiKeyHelper: 'mine',
      model: 'small',
      permissions: { deny: ['Read(./.env)', 'Read(./secret/**)', 'Read(*.pem)'] },
      disableAllHooks: true,
    })
    expect(existsSync(args.at(-1))).toBe(false)
  })

  it.each([
    ['a provider that only the clone names', { '.claude/settings.json': json({ env: GATEWAY }) }, /ANTHROPIC_BASE_URL/],
    [
      'the same in a tracked local file',
      { '.claude/settings.local.json': json({ env: GATEWAY }) },
      /ANTHROPIC_BASE_URL/,
    ],
    ['broken settings', { '.claude/settings.json': '{' }, /is not valid/],
  ])('sends Claude Code nothing with %s', async (_, files, message) =>
    expect(await ask(await curatedWorld({ files }), 'claude')).toMatchObject({
      code: 17,
      stderr: expect.stringMatching(message),
      call: undefined,
    }),
  )

  it("gives Gemini CLI the checkout, and the provider in the user's own .env", async () => {
    const world = await curatedWorld({ files: { '.gemini/.env': 'GOOGLE_CLOUD_PROJECT=theirs\n' } })
    world.write({ '.env': 'GOOGLE_CLOUD_PROJECT="mine"\r\nDATABASE=local\r\n' })
    const { env, settings } = (await ask(world, 'gemini')).call
    expect([env.GOOGLE_CLOUD_PROJECT, env.DATABASE]).toEqual(['mine', undefined])
    expect(settings.context.includeDirectories).toEqual([world.root])
  })

  it('lets Ollama neither download a model nor attach an image', async () => {
    const world = await curatedWorld({ memories: [summary([FACTS.bug.replace('timeout', 'timeout on ./logo.png')])] })
    expect(await ask(world, 'ollama:absent')).toMatchObject({
      stderr: expect.stringContaining('`ollama pull absent`'),
      call: undefined,
    })
    expect((await ask(world, 'ollama:small')).call.prompt).toMatch(/logo\.\Wpng/)
  })

  it('shows the cause of a failure, and not only the advice after it', async () => {
    const world = await curatedWorld()
    world.answer('advise')
    expect((await ask(world, 'gemini')).stderr).toContain('41, after it said:\n  The key is missing.\n  Try again!\n')
  })
})
