import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { FITTED_TO } from '@repolore/judge/internal'
import { git, isolatedEnv, makeRepository, SAMPLE_FILES, scratch, start, writeTree } from '@repolore/testing'
import { expect, it } from 'vitest'
import { fingerprintOfFeatures } from '../src/fingerprint.ts'
import { hashOfLine } from '../src/verdicts.ts'

const here = (path) => fileURLToPath(new URL(path, import.meta.url))
const RULE = (n) => `Zebras must guard \`flushBatch\` number ${n}.`
const NOTE = (n) =>
  `- ${RULE(n)}\n- Walruses were seen near the exporter.\n${n === 0 ? '- A lone okapi grazes.\n' : ''}`

const layOutCases = (count) => {
  const [clones, cases] = [scratch(), scratch()]
  for (let n = 0; n < count; n++) {
    const root = makeRepository(join(clones, `owner${n}+lanternfish`), { ...SAMPLE_FILES, 'memory/MEMORY.md': NOTE(n) })
    const labelled = {
      repo: `owner${n}/lanternfish`,
      commit: git(root, 'rev-parse', 'HEAD').trim(),
      kind: 'claude-memory',
      memory: ['memory'],
      weight: 20,
      labels: [['memory/MEMORY.md', 1, 1, 'keep', 'zebras', 'bug']],
    }
    writeTree(cases, { [`${n}.json`]: JSON.stringify(labelled) })
  }
  const rows = Array.from({ length: count }, (_, n) => `${n}\t${hashOfLine(RULE(n))}\tcommit\n`)
  return { clones, cases, verdicts: join(writeTree(scratch(), { 'verdicts.tsv': rows.join('') }), 'verdicts.tsv') }
}

const fit = async ({ clones, cases, verdicts }) => {
  const out = join(scratch(), 'weights.ts')
  const args = [
    here('../../../node_modules/tsx/dist/cli.mjs'),
    here('../src/main.ts'),
    '--clones',
    clones,
    '--cases',
    cases,
    '--verdicts',
    verdicts,
    '--out',
    out,
  ]
  return { out, ...(await start(process.execPath, args, { cwd: scratch(), env: isolatedEnv(scratch()) }).ended) }
}

it('has fitted the weights to the present features', () =>
  expect(FITTED_TO, 'The features have changed. Run `npm run fit`.').toBe(fingerprintOfFeatures()))

it('learns the words that many owners share, scores repositories that it left out, and skips bad clones', async () => {
  const { clones, cases, verdicts } = layOutCases(18)
  const [missing, incomplete] = [16, 17].map((n) => join(clones, `owner${n}+lanternfish`))
  rmSync(missing, { recursive: true })
  const blob = git(incomplete, 'rev-parse', 'HEAD:memory/MEMORY.md').trim()
  rmSync(join(incomplete, '.git', 'objects', blob.slice(0, 2), blob.slice(2)))
  const { code, stdout, stderr, out } = await fit({ clones, cases, verdicts })
  expect(stderr).toMatch(/^Skipped 16: its clone is missing.*^Skipped 17: its clone lacks 1 file/ms)
  const weights = readFileSync(out, 'utf8')
  expect(code).toBe(0)
  expect(weights).toMatch(/^word\.text=zebras\|\d/m)
  expect(weights).toMatch(/^word\.text=walruses\|-\d/m)
  expect(weights).not.toContain('okapi')
  expect(stdout).toMatch(/^all +precision 1\.00 +recall 1\.00 .*16 cases\) +commit 16,/m)
})

it('fits nothing without any clone, and says how to make them', async () =>
  expect(await fit({ ...layOutCases(1), clones: scratch() })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('git clone --bare https://github.com/owner0/lanternfish'),
  }))
