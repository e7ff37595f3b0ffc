import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process'
import { fileURLToPath } from 'node:url'

/** The built command. */
export const CLI: string = fileURLToPath(new URL('../../../apps/cli/dist/repolore.js', import.meta.url))

/** What a process printed. `all` has both streams in the order in which they arrived. */
export interface Output {
  stdout: string
  stderr: string
  all: string
}

/** A process that is running. */
export interface Running {
  readonly child: ChildProcessWithoutNullStreams
  readonly output: Output
  /** Resolves once the output that came after the last wait matches. It rejects if the process ends first. */
  readonly waitFor: (pattern: RegExp) => Promise<void>
  readonly ended: Promise<Output & { readonly code: number | null }>
}

/** Where and how a process runs. */
export interface Launch {
  readonly cwd: string
  readonly env: Readonly<Record<string, string | undefined>>
}

const LONGEST_RUN_MS = 100_000

/** Starts a program, and gathers its output. */
export const start = (program: string, args: ReadonlyArray<string>, launch: Launch): Running => {
  const child = spawn(program, args, { ...launch, timeout: LONGEST_RUN_MS, killSignal: 'SIGKILL' })
  const output: Output = { stdout: '', stderr: '', all: '' }
  let onOutput = (): void => {}
  let seen = 0
  for (const name of ['stdout', 'stderr'] as const)
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text
      output.all += text
      onOutput()
    })
  child.stdin.on('error', () => {})
  const ended: Running['ended'] = new Promise((resolve, reject) =>
    child.on('error', reject).on('close', (code) => resolve({ ...output, code })),
  )
  const waitFor = (pattern: RegExp): Promise<void> =>
    new Promise((resolve, reject) => {
      onOutput = () => {
        const match = pattern.exec(output.all.slice(seen))
        if (!match) return
        seen += match.index + match[0].length
        onOutput = () => {}
        resolve()
      }
      onOutput()
      ended.then(() => reject(new Error(`It ended without printing ${pattern}:\n${output.all}`)), reject)
    })
  return { child, output, waitFor, ended }
}

/** Runs the built command to its end, with the given input. */
export const runCli = (args: ReadonlyArray<string>, launch: Launch, input: string | Buffer = ''): Running['ended'] => {
  const { child, ended } = start(process.execPath, [CLI, ...args], launch)
  child.stdin.end(input)
  return ended
}
