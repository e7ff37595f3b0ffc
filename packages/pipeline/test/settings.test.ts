import { join } from 'node:path'
import { FACTS, fakeSecret, writeTree } from '@repolore/testing'
import { Effect } from 'effect'
import { describe, expect, it } from 'vitest'
import { applyPlan, makePlan, openProject, Sources } from '../src/index.ts'
import { loadUserSettings } from '../src/internal.ts'
import { createWorld } from './world.ts'

const BOTH = [FACTS.decision, FACTS.bug]
const withFilters = (...runs) =>
  createWorld({
    'repolore.config.mjs': `export default { filters: [${runs.map((run, at) => `{ name: 'rule-${at}', run: ${run} }`)}] }`,
  })

describe("the team's config", () => {
  it.each([
    ['repolore.config.json', '\ufeff// ours\r\n{ "aliases": ["glowfin"], }'],
    ['repolore.config.js', 'module.exports = { aliases: ["glowfin"] }'],
    ['repolore.config.js', 'export default { aliases: ["glowfin"] }'],
    [
      'repolore.config.ts',
      'import { defineConfig } from "repolore"\nconst name: string = "glowfin"\nexport default defineConfig({ aliases: [name] })',
    ],
  ])('loads from %s', async (file, text) => {
    const world = createWorld({ [file]: text })
    expect(await world.run(openProject({ cwd: world.root }))).toMatchObject({
      names: ['lanternfish', 'glowfin'],
      configFile: file,
    })
    expect((await world.run(openProject({ cwd: world.root, config: false }))).names).toEqual(['lanternfish'])
  })

  it.each([
    ['json', '{\n"aliases": [ledger] }', /repolore.config.json:2 is not valid JSON/],
    ['json', '{ "budget": { "blockBytes": "8k" } }', /repolore.config.json: "budget.blockBytes"/],
    ...['url', 'from', 'ner', 'redact', 'yes'].map((key) => [
      'json',
      `{ "${key}": "x" }`,
      new RegExp(`"${key}": no such setting`),
    ]),
    ['mjs', 'export default { filters: [{ name: "a" }] }', /repolore.config.mjs: "filters.0.run"/],
    ['mjs', 'export default {', /repolore.config.mjs could not be loaded/],
  ])('in %s is refused for %s', (extension, text, message) =>
    expect(createWorld({ [`repolore.config.${extension}`]: text }).plan(BOTH)).rejects.toMatchObject({
      _tag: 'BadSettings',
      message: expect.stringMatching(message),
    }),
  )

  it('adds up the lists of a repeated key, and joins its objects', async () => {
    const world = createWorld({
      'repolore.config.json':
        '{ "aliases": ["glow"], "budget": { "blockBytes": 900 }, "strict": true, "aliases": ["fin"], "budget": { "factsPerSection": 3 }, "strict": true }',
    })
    writeTree(world.home, { 'config/repolore/config.json': '{ "deny": ["Acme"], "deny": "Globex", "deny": [] }' })
    expect(await world.run(openProject({ cwd: world.root }))).toMatchObject({
      names: ['lanternfish', 'glow', 'fin'],
      budget: { blockBytes: 900, factsPerSection: 3 },
      deny: ['Acme', 'Globex'],
    })
  })

  it.each([
    ['json', '{ "strict": true,\n"strict": false }', /json:2: "strict" is set twice/],
    ['json', '{ "budget": { "blockBytes": 1,\n"blockBytes": 2 } }', /json:2: "blockBytes" is set twice/],
    ['mjs', 'await 0\nexport default { filters: [],\n"filters": [] }', /mjs:3: "filters" is set twice/],
    ['js', 'module.exports = { aliases: ["a"], aliases: ["b"] }', /js:1: "aliases" is set twice/],
    ['ts', 'export default { aliases: ["a"], aliases: ["b"] } as object', /ts:1: "aliases" is set twice/],
  ])('in %s loses no first value of %s', (extension, text, message) =>
    expect(createWorld({ [`repolore.config.${extension}`]: text }).plan(BOTH)).rejects.toThrow(message),
  )
})

describe('a plugin', () => {
  it('drops, flags and rewrites, directly or with a promise', async () => {
    const world = withFilters(
      "async ({ category }) => category === 'bug' ? { action: 'drop', reason: 'no bugs' } : undefined",
      "() => ({ action: 'flag', reason: 'look' })",
      "({ text }) => ({ action: 'rewrite', text: text.replace('pence', '<b>\\ncents') })",
    )
    const { changes, outcomes } = await world.plan(BOTH)
    expect(changes[0].added).toMatchObject([
      { text: FACTS.decision.replace('pence', '`<b>` cents'), flags: [{ filter: 'rule-1', reason: 'look' }] },
    ])
    expect(outcomes.at(-1)).toMatchObject({ filter: 'rule-0', reason: 'no bugs' })
  })

  it('may answer with an Effect, in a pipeline that has a source of its own', async () => {
    const world = createWorld()
    const memory = { id: '1', title: 'Lanternfish', created: new Date(), body: `## Decisions\n- ${FACTS.decision}` }
    const source = {
      label: 'mine',
      stamp: Effect.succeed(''),
      read: () => Effect.succeed({ memories: [memory], newest: memory.created }),
    }
    const plugins = [{ name: 'short', run: () => Effect.succeed({ action: 'rewrite', text: 'Pence.' }) }]
    await world.run(
      openProject({ cwd: world.root }).pipe(
        Effect.flatMap((project) => makePlan({ ...project, plugins })),
        Effect.flatMap(applyPlan),
        Effect.provideService(Sources, source),
      ),
    )
    expect(world.read()).toContain('- Pence. (')
  })

  it('sees only the redacted fact, and cannot bring a secret in', async () => {
    const world = withFilters(
      `({ text }) => ({ action: 'rewrite', text: text + ' ${fakeSecret()}' })`,
      "(fact) => ({ action: 'flag', reason: JSON.stringify(fact) })",
    )
    const [{ text, flags, date }] = (
      await world.plan([FACTS.decision.replace('imports', 'imports by ana@example.test')])
    ).changes[0].added
    expect(text).toMatch(/by \[email\]\. \[secret\]$/)
    expect(JSON.parse(flags[0].reason)).toEqual({
      text,
      category: 'decision',
      date,
      sources: [{ kind: 'notes', path: expect.any(String), line: 7, endLine: 7 }],
    })
  })

  it.each([
    "() => { throw new Error('boom') }",
    "async () => { throw new Error('boom') }",
    "() => ({ action: 'keep' })",
  ])('stops the run with %s', (run) =>
    expect(withFilters(run).plan(BOTH)).rejects.toMatchObject({
      _tag: 'PluginFailed',
      message: expect.stringContaining('rule-0'),
    }),
  )
})

describe("the user's settings", () => {
  const withSettings = (settings, files = {}) => {
    const world = createWorld()
    writeTree(world.home, { 'config/repolore/config.json': JSON.stringify(settings(world.home)), ...files })
    return world
  }

  it('come from flags, then the environment, then the file', async () => {
    const world = withSettings(() => ({ url: 'file.example.test', from: '~/notes' }))
    const sources = async (options, env) => {
      const { address, paths } = (await world.run(loadUserSettings({ cwd: world.root, ...options }), env)).sources
      return [address.url.host, ...paths]
    }
    const env = { PIECES_MCP_HOST: 'env.example.test', REPOLORE_FROM: 'env' }
    expect(await sources({})).toEqual(['file.example.test', join(world.home, 'notes')])
    expect(await sources({}, env)).toEqual(['env.example.test:39300', join(world.root, 'env')])
    expect(await sources({ url: 'flag.example.test', from: ['flag'] }, env)).toEqual([
      'flag.example.test',
      join(world.root, 'flag'),
    ])
  })

  it('deny terms in every repository', async () =>
    expect(await withSettings(() => ({ deny: ['pence'] })).added(BOTH)).toEqual([FACTS.bug]))

  it('name a recogniser, whose people are dropped', async () => {
    const script = `require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
      const start = JSON.parse(line).text.indexOf('Zorvane')
      console.log(JSON.stringify({ spans: start < 0 ? [] : [{ start, end: start + 7, label: 'PERSON' }] }))
    })`
    const world = withSettings((home) => ({ ner: [process.execPath, join(home, 'ner.cjs')] }), { 'ner.cjs': script })
    expect(await world.added([FACTS.decision.replace('imports', 'Zorvane imports'), FACTS.bug])).toEqual([FACTS.bug])
    writeTree(world.home, { 'ner.cjs': 'process.exit(1)' })
    await expect(world.plan(BOTH)).rejects.toMatchObject({ _tag: 'BadSettings' })
  })
})
