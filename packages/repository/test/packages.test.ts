import { makeRepository, scratch } from '@repolore/testing'
import { Effect } from 'effect'
import { expect, it } from 'vitest'
import { locateRepository, readCheckout } from '../src/index.ts'

const node = (...dirs) => Object.fromEntries(dirs.map((dir) => [`${dir}/package.json`, JSON.stringify({ name: dir })]))
const crate = (dir, more = '') => ({ [`${dir}/Cargo.toml`]: `[package]\nname = "${dir.replace('/', '-')}"\n${more}` })
const python = (dir) => ({ [`${dir}/pyproject.toml`]: `[project]\nname = "${dir.replace('/', '-')}"\n` })

it.each([
  [
    'pnpm, which ignores the workspaces key',
    {
      'pnpm-workspace.yaml': 'packages: ["a/*", "!a/old"]',
      'package.json': '{"workspaces":["b"]}',
      ...node('a/x', 'a/old', 'b'),
    },
    ['a/x'],
  ],
  [
    'npm, with an exclusion that is lifted',
    { 'package.json': '{"workspaces":["./a/*/","!a/x","a/x"]}', ...node('a/x', 'a/y') },
    ['a/x', 'a/y'],
  ],
  ['npm, beside a crate', { 'package.json': '{"workspaces":["a/*"]}', ...node('a/x'), ...crate('a/y') }, ['a/x']],
  [
    'cargo, with a local dependency and an excluded prefix',
    {
      'Cargo.toml': '[workspace]\nmembers = ["a/*"]\nexclude = ["a/old"]\n',
      ...crate('a/x', '[dependencies]\nb = { path = "../../b" }\n'),
      ...crate('a/old'),
      ...crate('b'),
    },
    ['a/x', 'b'],
  ],
  [
    'Deno, with a Node package among them',
    { 'deno.json': '{"workspace":["./a/*","!a/old"]}', 'a/x/deno.jsonc': '{} // ours', ...node('a/y', 'a/old', 'b') },
    ['a/x', 'a/y'],
  ],
  ['Deno, in the long form', { 'deno.jsonc': '{"workspace":{"members":["a"]}}', 'a/deno.json': '{}' }, ['a']],
  [
    'uv',
    {
      'pyproject.toml': '[tool.uv.workspace]\nmembers = ["a/*"]\nexclude = ["a/old"]\n',
      ...python('a/x'),
      ...python('a/old'),
    },
    ['a/x'],
  ],
  [
    'go',
    {
      'go.work': 'use (\n\t"./a" // first\n\t// ./old\n)\nuse ./b\n',
      'a/go.mod': 'module a',
      'b/go.mod': 'module b',
      'old/go.mod': 'module old',
    },
    ['a', 'b'],
  ],
  ['a sample among fixtures', { 'test/fixtures/package.json': '{"workspaces":["a"]}', ...node('test/fixtures/a') }, []],
])('lists the members of %s', async (_, files, dirs) => {
  const root = makeRepository(scratch(), files)
  const { packages } = await Effect.runPromise(
    Effect.flatMap(locateRepository(root), (repository) => readCheckout(repository, [])),
  )
  expect(packages.map(({ dir }) => dir)).toEqual(dirs)
})
