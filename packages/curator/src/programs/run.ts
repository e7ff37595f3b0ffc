import type { ChildProcess } from 'node:child_process'
import { join } from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import { CuratorFailed, Host } from '@repolore/core'
import { decodeText, resolveProgram } from '@repolore/core/internal'
import { redact } from '@repolore/redact'
import spawn from 'cross-spawn'
import { Effect, Result } from 'effect'
import { onExit } from 'signal-exit'

const OUTPUT_BYTES = 4 * 2 ** 20
/** How long a program may take to stop, and how long its output may stay open after it has ended. */
const GRACE_MS = 300

/** How much of what a failed program said is kept, and how much of that is shown. */
const COMPLAINT = { kept: 64_000, lines: 8, lineLength: 300 }
/** A line of a JavaScript stack trace, or one with no word in it, such as a spinner. */
const UNTELLING = /^at .*(?::\d+\)?|\(<anonymous>\))(?: \{)?$|^\P{L}*$/u

/** Gives what a curator printed for a prompt. `root` is the checkout's. */
export type Ask = (prompt: string, root: string) => Effect.Effect<string, CuratorFailed>

/** One start of a program. */
export interface Invocation {
  readonly command: ReadonlyArray<string>
  readonly cwd: string
  readonly input: string
  /** Variables to add. */
  readonly env?: Readonly<Record<string, string>>
}

/** The error for a curator that gave no usable answer. */
export const curatorFailed = (
  what: string,
  remedy = 'Try the command on the output of `repolore candidates`',
  items?: ReadonlyArray<string>,
): CuratorFailed =>
  new CuratorFailed({
    message: `The curator ${what}`,
    items,
    remedy: `Nothing was written. ${remedy}, or sync with --no-curator.`,
  })

const notStarted = (program: string, why: string): CuratorFailed =>
  curatorFailed(`could not be started: ${why}.`, `Check that ${program} is installed and on the PATH`)

/** The last lines that say something. The very last is often only advice, and the cause stands before it. */
const lastLines = (output: string): Array<string> => {
  const lines = redact(stripVTControlCharacters(output.slice(-COMPLAINT.kept)))
    .split(/[\r\n]/)
    .map((line) => line.trim().slice(0, COMPLAINT.lineLength))
  return [...new Set(lines.filter((line) => !UNTELLING.test(line)))].slice(-COMPLAINT.lines)
}

/** Both streams are shown, because Claude Code warns on stderr and then gives its error on stdout. */
const endedBadly = (ending: number | string | null, stderr: string, stdout: string): CuratorFailed => {
  const lines = [...lastLines(stderr), ...lastLines(stdout)]
  return lines.length > 1
    ? curatorFailed(`ended with ${ending}, after it said:`, undefined, lines)
    : curatorFailed(`ended with ${ending}: ${lines[0] ?? 'it said nothing'}`)
}

/** Signals a program and all that it started. Windows has no process groups, and finds children only by a living parent. */
const signalTree = ({ pid, exitCode }: ChildProcess, signal: NodeJS.Signals): void => {
  if (pid === undefined) return
  if (process.platform !== 'win32') Result.try(() => process.kill(-pid, signal))
  else if (exitCode === null) {
    const taskkill = join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'taskkill.exe')
    spawn.sync(taskkill, ['/pid', String(pid), '/t', '/f'], { windowsHide: true })
  }
}

/** Asks a program and its children to stop, and then makes them. */
const stopTree = (child: ChildProcess): Effect.Effect<void> =>
  Effect.callback((resume) => {
    const finish = (): void => {
      signalTree(child, 'SIGKILL')
      for (const stream of child.stdio) stream?.destroy()
      resume(Effect.void)
    }
    if (child.pid === undefined || child.exitCode !== null || child.signalCode !== null) return finish()
    const timer = setTimeout(finish, GRACE_MS)
    child.once('exit', () => {
      clearTimeout(timer)
      finish()
    })
    signalTree(child, 'SIGTERM')
  })

/** Gives a running program its input, and waits for what it prints. */
const converse = (child: ChildProcess, program: string, input: string): Effect.Effect<string, CuratorFailed> =>
  Effect.callback((resume) => {
    const chunks: Array<Buffer> = []
    let size = 0
    let complaint = ''
    const finish = (): void => {
      const printed = decodeText(Buffer.concat(chunks))
      const ending = child.exitCode ?? child.signalCode
      resume(ending === 0 ? Effect.succeed(printed) : Effect.fail(endedBadly(ending, complaint, printed)))
    }
    child.stdout?.on('data', (chunk: Buffer) => {
      size += chunk.length
      if (size <= OUTPUT_BYTES) chunks.push(chunk)
      else resume(Effect.fail(curatorFailed('printed more than 4 MiB.')))
    })
    child.stderr?.setEncoding('utf8').on('data', (text) => {
      complaint = (complaint + text).slice(-COMPLAINT.kept)
    })
    child.on('error', (error) => resume(Effect.fail(notStarted(program, error.message))))
    child.on('close', finish)
    // A child of the program may hold the output open long after the answer is complete.
    child.on('exit', () => setTimeout(() => setImmediate(finish), GRACE_MS).unref())
    // A program that ends early closes the pipe, and its exit code tells why.
    child.stdin?.on('error', () => {}).end(input)
  })

/** Runs a program with no shell, and gives what it printed. However the run ends, the program's children end too. */
export const runProgram = Effect.fnUntraced(function* ({
  command: [program = '', ...args],
  cwd,
  input,
  env,
}: Invocation): Effect.fn.Return<string, CuratorFailed> {
  const host = yield* Host
  const path = resolveProgram(program, host)
  if (!path) return yield* notStarted(program, `there is no ${program} on the PATH`)
  const start = Effect.try({
    try: () => {
      // In a process group of its own, one signal reaches all its children. On Windows the flag would open a console.
      const detached = process.platform !== 'win32'
      const child = spawn(path, args, { cwd, env: { ...host.env, ...env }, windowsHide: true, detached })
      // The terminal's signals do not reach that group, so it is also stopped when one of them ends this process.
      return { child, stopWatching: onExit(() => signalTree(child, 'SIGKILL')) }
    },
    catch: (cause) => notStarted(program, String(cause)),
  })
  return yield* Effect.acquireUseRelease(
    start,
    ({ child }) => converse(child, program, input),
    ({ child, stopWatching }) => Effect.map(stopTree(child), stopWatching),
  )
})
