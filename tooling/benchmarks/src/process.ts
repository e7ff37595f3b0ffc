import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { isolatedEnv, scratch, start, writeTree } from '@repolore/testing'

/** How long a process took, and the most memory that it held. */
export interface Cost {
  readonly ms: number
  readonly mb: number
}

const PEAK =
  "process.on('exit', () => require('fs').writeFileSync(__filename + '.kb', String(process.resourceUsage().maxRSS)))"

/** Runs a program with an empty home folder, declining any question. Its output must match, so that no failure is timed. */
export const timeProcess = async (
  program: string,
  args: ReadonlyArray<string>,
  cwd: string,
  expected = /^/,
  otherCodes: ReadonlyArray<number> = [],
): Promise<number> => {
  const env = isolatedEnv(scratch())
  const begun = performance.now()
  const { child, ended } = start(program, args, { cwd, env })
  child.stdin.end('n\n')
  const { stdout, all, code } = await ended
  if (!expected.test(stdout) || ![0, 1, ...otherCodes].some((each) => each === code))
    throw new Error(`${args.join(' ')} exited with ${code}:\n${all.slice(-2000)}`)
  return performance.now() - begun
}

/** The same for Node, with its peak memory. */
export const costOfNode = async (
  args: ReadonlyArray<string>,
  cwd: string,
  expected?: RegExp,
  otherCodes?: ReadonlyArray<number>,
): Promise<Cost> => {
  const script = join(writeTree(scratch(), { 'peak.cjs': PEAK }), 'peak.cjs')
  const ms = await timeProcess(process.execPath, ['--require', script, ...args], cwd, expected, otherCodes)
  return { ms, mb: Number(readFileSync(`${script}.kb`, 'utf8')) / 1024 }
}

/** Runs two things in turn, and gives the round whose ratio is the median. */
export const medianPair = async (
  rounds: number,
  work: () => Promise<number>,
  floor: () => Promise<number>,
): Promise<{ ratio: number; note: string }> => {
  const pairs: Array<readonly [number, number]> = []
  for (let round = 0; round < rounds; round++) pairs.push([await work(), await floor()])
  const [own = 0, least = 1] = pairs.sort((a, b) => a[0] / a[1] - b[0] / b[1])[rounds >> 1] ?? []
  return { ratio: own / least, note: `${own.toFixed(0)} ms against ${least.toFixed(0)} ms` }
}
