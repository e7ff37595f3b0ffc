import { once } from 'node:events'
import { CuratorFailed, Host } from '@repolore/core'
import { decodeText } from '@repolore/core/internal'
import spawn from 'cross-spawn'
import { Effect } from 'effect'

const OUTPUT_BYTES = 4 * 2 ** 20
const GRACE_MS = 300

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
): CuratorFailed =>
  new CuratorFailed({
    message: `The curator ${what}`,
    remedy: `Nothing was written. ${remedy}, or sync with --no-curator.`,
  })

/** Runs a program with no shell, and gives what it printed. An interruption stops it. */
export const runProgram = ({
  command: [program = '', ...args],
  cwd,
  input,
  env,
}: Invocation): Effect.Effect<string, CuratorFailed> =>
  Effect.flatMap(Host, (host) =>
    Effect.callback<string, CuratorFailed>((resume) => {
      const child = spawn(program, args, { cwd, env: { ...host.env, ...env }, windowsHide: true })
      const chunks: Array<Buffer> = []
      let size = 0
      let complaint = ''
      const stop = async (): Promise<void> => {
        const ended = once(child, 'exit', { signal: AbortSignal.timeout(GRACE_MS) })
        child.kill()
        await ended.catch(() => child.kill('SIGKILL'))
      }
      child.stdout?.on('data', (chunk: Buffer) => {
        chunks.push(chunk)
        size += chunk.length
        if (size <= OUTPUT_BYTES) return
        child.stdout?.destroy()
        resume(Effect.andThen(Effect.promise(stop), Effect.fail(curatorFailed('printed more than 4 MiB.'))))
      })
      child.stderr?.setEncoding('utf8').on('data', (text) => {
        complaint = (complaint + text).slice(-2000)
      })
      child.on('error', (error) =>
        resume(
          Effect.fail(
            curatorFailed(
              `could not be started: ${error.message}.`,
              `Check that ${program} is installed and on the PATH`,
            ),
          ),
        ),
      )
      child.on('close', (code, signal) => {
        const printed = decodeText(Buffer.concat(chunks))
        const lastWords = (complaint.trim() || printed.trim()).split('\n').at(-1)?.slice(0, 300) || 'it said nothing'
        resume(
          code === 0
            ? Effect.succeed(printed)
            : Effect.fail(curatorFailed(`ended with ${code ?? signal}: ${lastWords}`)),
        )
      })
      // A program that ends early closes the pipe, and its exit code tells why.
      child.stdin?.on('error', () => {}).end(input)
      return Effect.promise(stop)
    }),
  )
