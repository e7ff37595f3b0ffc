import { createHash } from 'node:crypto'
import { mkdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { scratch, writeTree } from '@repolore/testing'
import { Effect } from 'effect'
import { describe, expect, it } from 'vitest'
import { openProject } from '../src/index.ts'
import { createWorld } from './world.ts'

const CONFIG = 'repolore.config.mjs'
const SCRIPTS = JSON.stringify({ scripts: { sync: 'repolore', npx: 'repolore' } })
const yes = { trustConfig: () => Effect.succeed(true) }

const withConfig = (files = {}) => {
  const world = createWorld({ [CONFIG]: 'export default {}', ...files })
  const runs = (options = {}, env = {}) =>
    world.run(openProject({ cwd: world.root, ...options }), { REPOLORE_TRUST_CONFIG: '', ...env }).then(
      () => true,
      (error) => (/was not run/.test(error.message) ? false : Promise.reject(error)),
    )
  return { ...world, runs }
}

describe('the way in which a run was started', () => {
  const script = (name, manifest) => ({ npm_lifecycle_event: name, npm_package_json: manifest })
  it.each([
    ['nothing', false, () => ({})],
    ['the variable', true, () => ({ REPOLORE_TRUST_CONFIG: '1' })],
    ['the variable set to 0', false, () => ({ REPOLORE_TRUST_CONFIG: '0' })],
    ['CI', true, () => ({ CI: 'True' })],
    ['CI set to false', false, () => ({ CI: 'false' })],
    ['its own script', true, (root) => script('sync', join(root, 'package.json'))],
    ["its package's script", true, (root) => script('sync', join(root, 'apps/till/package.json'))],
    ['its own script under Yarn 1', true, (root) => ({ npm_lifecycle_event: 'sync', INIT_CWD: root })],
    ['a script that it lacks', false, (root) => script('constructor', join(root, 'package.json'))],
    ['npx, though a script has that name', false, (root) => script('npx', join(root, 'package.json'))],
    ['npm exec', false, (root) => ({ ...script('sync', join(root, 'package.json')), npm_command: 'exec' })],
    ["a dependency's script", false, (root) => script('sync', join(root, 'node_modules/a/package.json'))],
    [
      "another project's script",
      false,
      () => script('sync', join(writeTree(scratch(), { 'package.json': SCRIPTS }), 'package.json')),
    ],
  ])('with %s trusts a script config: %s', async (_, isTrusted, envOf) => {
    const world = withConfig({ 'package.json': SCRIPTS, 'apps/till/package.json': SCRIPTS })
    world.write({ 'node_modules/a/package.json': SCRIPTS })
    expect(await world.runs({}, envOf(world.root))).toBe(isTrusted)
    expect(await world.runs()).toBe(false)
  })
})

it('lets a program trust a config for one run, or ask, and asks nobody when unattended', async () => {
  const { runs } = withConfig()
  expect(await runs({ trustConfig: true })).toBe(true)
  expect(await runs({ trustConfig: () => Effect.succeed(false) })).toBe(false)
  expect(await runs({ ...yes, unattended: true })).toBe(false)
  expect(await runs(yes)).toBe(true)
  expect(await runs({ unattended: true })).toBe(true)
})

it('does not run what changed while the question was open', async () => {
  const { runs, write } = withConfig()
  const trustConfig = () => Effect.sync(() => Boolean(write({ [CONFIG]: 'throw new Error("ran")' })))
  expect(await runs({ trustConfig })).toBe(false)
})

describe('a yes', () => {
  const files = {
    [CONFIG]: `import 'node:fs'\nimport './tools/a.mjs'\nimport 'rules'\nimport 'committed'\nimport 'installed'\nexport default {}`,
    'tools/a.mjs': 'export const later = () => import(/* slow */ "./b.cjs")',
    'tools/b.cjs': 'require("./terms"); require("./a.mjs")',
    'tools/terms.json': '[]',
    'packages/rules/index.js': '',
    'node_modules/committed/index.js': '',
  }
  const trusted = async () => {
    const world = withConfig(files)
    world.write({ 'node_modules/installed/index.js': '' })
    mkdirSync(join(world.root, 'node_modules'), { recursive: true })
    symlinkSync(join(world.root, 'packages/rules'), join(world.root, 'node_modules/rules'), 'junction')
    const asked = []
    await world.runs({ trustConfig: (paths) => Effect.sync(() => asked.push(...paths) > 0) })
    return { ...world, asked }
  }

  it('is about every file of the clone that the config imports, and ends when one changes', async () => {
    const { asked, runs, write } = await trusted()
    expect(asked.toSorted()).toEqual(Object.keys(files).toSorted())
    for (const [path, text] of Object.entries(files)) {
      write({ [path]: `${text} ` })
      expect(await runs(), path).toBe(false)
      write({ [path]: text })
    }
    expect(await runs()).toBe(true)
  })

  it('outlasts other line endings, an updated package and a change to other files', async () => {
    const { runs, write } = await trusted()
    write({
      [CONFIG]: files[CONFIG].replaceAll('\n', '\r\n'),
      'node_modules/installed/index.js': '// newer',
      'tools/other.js': '',
    })
    expect(await runs()).toBe(true)
  })

  it('that an earlier release stored counts, and from then on covers the imports', async () => {
    const config = 'import "./a.mjs"\nexport default {}'
    const { runs, write } = withConfig({ [CONFIG]: config, 'a.mjs': '' })
    write({ '.git/repolore/trusted-configs': `sha256:${createHash('sha256').update(config).digest('hex')}\n` })
    expect([await runs(), await runs()]).toEqual([true, true])
    write({ 'a.mjs': '// changed' })
    expect(await runs()).toBe(false)
  })
})
