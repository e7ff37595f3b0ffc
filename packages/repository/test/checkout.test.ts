import { join } from 'node:path'
import { git, makeRepository, scratch, writeTree } from '@repolore/testing'
import { Effect } from 'effect'
import { describe, expect, it } from 'vitest'
import { detectNames, locateRepository, readCheckout } from '../src/index.ts'

const at = (cwd, step) => Effect.runPromise(Effect.flatMap(locateRepository(cwd), step))
const checkoutAt = (root) => at(root, (repository) => readCheckout(repository, []))
const make = (files, name = 'folder') => makeRepository(join(scratch(), name), files)

describe.each([
  ['as it is', (text) => text],
  ['with a BOM and CRLF', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
])('a manifest %s', (_, saved) => {
  it.each([
    ['package.json', '{\n"name": "@acme/ledger", "devDependencies": { "left-pad": "1" },\n}', 'left-pad'],
    ['composer.json', '{ "name": "acme/ledger", "require": { "acme/money": "1" } }', 'acme/money'],
    ['pyproject.toml', '[project]\nname = "ledger"\ndependencies = ["Django[argon2]>=5"]\n', 'django'],
    ['Cargo.toml', '[package]\nname = "ledger"\n[dependencies]\nserde = "1"\n', 'serde'],
    ['go.mod', 'module example.test/acme/ledger/v2\n\nrequire (\n\texample.test/jackc/pgx/v5 v5.7.5\n)\n', 'pgx'],
    ['Ledger.csproj', '<Project>\n<PackageReference Version="2" Include="Dapper" />\n</Project>', 'dapper'],
    ['Gemfile', "source 'x'\ngem 'prawn', '~> 2'\n", 'prawn'],
  ])('%s gives its name and its dependencies', async (file, text, dependency) => {
    const root = make({ [file]: saved(text) })
    expect((await at(root, detectNames)).map((name) => name.toLowerCase())).toEqual(
      file === 'Gemfile' ? ['folder'] : ['folder', 'ledger'],
    )
    expect([...(await checkoutAt(root)).dependencies]).toEqual([dependency])
  })
})

it("names a worktree after the main checkout and the remote, and drops a template's name", async () => {
  const root = make({ 'package.json': '{ "name": "monorepo" }' }, 'ledger')
  git(root, 'remote', 'add', 'origin', 'git@example.test:acme/books.git')
  git(root, 'worktree', 'add', '-q', join(root, '..', 'fix-123'))
  expect(await at(join(root, '..', 'fix-123'), detectNames)).toEqual(['ledger', 'books'])
})

it('says when there is no repository', () =>
  expect(at(scratch(), Effect.succeed)).rejects.toMatchObject({ _tag: 'NoRepository' }))

it.each([
  [
    'pnpm',
    { 'pnpm-workspace.yaml': "packages:\n  - 'libs/*'\n  - '!libs/b'\n" },
    'package.json',
    '{ "name": "@x/one" }',
  ],
  ['npm and bun', { 'package.json': '{ "workspaces": ["./libs/a/"] }' }, 'package.json', '{ "name": "@x/one" }'],
  [
    'yarn',
    { 'package.json': '{ "workspaces": { "packages": ["libs/**", "!libs/b"] } }' },
    'package.json',
    '{ "name": "@x/one" }',
  ],
  [
    'Cargo',
    { 'Cargo.toml': '[workspace]\nmembers = ["libs/*"]\nexclude = ["libs/b"]' },
    'Cargo.toml',
    '[package]\nname = "one"',
  ],
  ['go.work', { 'go.work': 'go 1.25\nuse (\n\t./libs/a // main\n\t// ./libs/b\n)' }, 'go.mod', 'module x/one'],
  [
    'uv',
    { 'pyproject.toml': '[tool.uv.workspace]\nmembers = ["libs/*"]\nexclude = ["libs/b"]' },
    'pyproject.toml',
    '[project]\nname = "one"',
  ],
])('finds the packages of a %s workspace', async (_, files, manifest, text) =>
  expect(
    (await checkoutAt(make({ ...files, [`libs/a/${manifest}`]: text, [`libs/b/${manifest}`]: text }))).packages,
  ).toEqual([{ dir: 'libs/a', names: [expect.stringMatching(/one$/), 'a'] }]),
)

it('indexes the code, and neither build output nor agent files', async () => {
  const checkout = await checkoutAt(
    make({
      'src/tide-table.ts': 'heightAt()',
      'dist/a.js': 'builtOnly()',
      'AGENTS.md': '`notedOnly`',
      '.gitignore': '*.log\ntmp/\n',
      'var/uploads/.gitignore': '*\n!.gitignore\n',
      Makefile: 'seed db: x\n',
    }),
  )
  expect(['heightAt', 'builtOnly', 'notedOnly'].map(checkout.findIdentifier)).toEqual([['.'], [], []])
  expect(['tide-table.ts', './src/', 'table.ts'].map(checkout.findPath)).toEqual([['src/tide-table.ts'], ['src'], []])
  expect(['a/b.log', 'tmp', 'src'].map(checkout.isIgnored)).toEqual([true, true, false])
  expect(['var/uploads/a.png', 'uploads/a.png', 'a.png'].map(checkout.isIgnored)).toEqual([true, true, false])
  expect([checkout.vocabulary.has('tide'), checkout.hasScript('seed'), checkout.hasScript('x')]).toEqual([
    true,
    true,
    false,
  ])
})

it('reads a repository with no commit', async () => {
  const root = writeTree(scratch(), { 'a.ts': 'heightAt' })
  git(root, 'init', '-q')
  expect((await checkoutAt(root)).findIdentifier('heightAt')).toEqual(['.'])
})
