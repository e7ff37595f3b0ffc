import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { git, isolatedEnv, makeRepository, runCli, scratch } from '@repolore/testing'
import { medianTime, report } from './measure.ts'

const SIZE = 5000

const fileOf = (path: string, text: string): string =>
  `M 100644 inline ${path}\ndata ${Buffer.byteLength(text)}\n${text}\n`
const sourceOf = (at: number, name = `readPart${at}`): string =>
  `export const ${name} = () => ${at}\n`.padEnd(1500, '// padding\n')

/** `check` on 5,000 commits and 5,000 files, with a context file of which a tenth has drifted. */
export const check = async (): Promise<void> => {
  const root = makeRepository(join(scratch(), 'large'), {})
  const pathOf = (at: number): string => `src/group${at % 50}/part${at}.ts`
  const named = Array.from(
    { length: 100 },
    (_, at) => `- \`readPart${at}\` in \`${pathOf(at)}\` needs \`libraryCall${at}\`.`,
  )
  const changes = Array.from({ length: SIZE }, (_, at) => {
    const added = fileOf(pathOf(at), sourceOf(at))
    if (at === SIZE / 2) return added + fileOf('AGENTS.md', `${named.join('\n')}\n`)
    const old = (at - 4000) / 100
    if (!Number.isInteger(old) || old < 0) return added
    return (
      added + (old % 2 ? `R ${pathOf(old)} src/moved${old}.ts\n` : fileOf(pathOf(old), sourceOf(old, `loadPart${old}`)))
    )
  })
  const input = changes
    .map(
      (change, at) =>
        `commit refs/heads/large\ncommitter Dev <dev@example.test> ${1_600_000_000 + at * 3600} +0000\ndata 1\nx\n${change}`,
    )
    .join('')
  execFileSync('git', ['fast-import', '--quiet'], { cwd: root, input })
  git(root, 'checkout', '-q', '-f', 'large')

  const launch = { cwd: root, env: isolatedEnv(scratch()) }
  const { findings } = JSON.parse((await runCli(['check', '--json'], launch)).stdout)
  report('lines found to have drifted, of 10', findings.length, { least: 10 })
  report('seconds for 5,000 commits and 5,000 files', (await medianTime(3, () => runCli(['check'], launch))) / 1000, {
    most: 3,
  })
}
