import { execFile, spawnSync } from 'node:child_process'
import { Host, ReadFailed } from '@repolore/core'
import { findProgram, messageOf } from '@repolore/core/internal'
import { Effect, Predicate } from 'effect'

/** Where git is. Only an executable starts without a shell, on the real system, whichever one the Host describes. */
const findGit = (host: Host): string | undefined =>
  findProgram(process.platform === 'win32' ? 'git.exe' : 'git', { ...host, platform: process.platform })

/**
 * English messages, because some are matched. No optional locks, because the user may be committing meanwhile. A partial
 * clone would fetch what it lacks: a newer git is told not to, and an older one is allowed no protocol.
 */
const environmentOf = ({ env }: Host): Host['env'] => ({
  ...env,
  LC_ALL: 'C',
  GIT_OPTIONAL_LOCKS: '0',
  GIT_NO_LAZY_FETCH: '1',
  GIT_ALLOW_PROTOCOL: '',
})

/** Whether a git command succeeds, for a caller that cannot wait. */
export const gitSucceeds = (cwd: string, host: Host, ...args: ReadonlyArray<string>): boolean => {
  const program = findGit(host)
  return (
    program !== undefined && spawnSync(program, args, { cwd, env: environmentOf(host), windowsHide: true }).status === 0
  )
}

/** Runs git with no shell, and gives its output. */
export const git = Effect.fnUntraced(function* (
  cwd: string,
  ...args: ReadonlyArray<string>
): Effect.fn.Return<string, ReadFailed> {
  const host = yield* Host
  const [program, env] = [findGit(host), environmentOf(host)]
  if (!program)
    return yield* new ReadFailed({
      message: 'git was not found.',
      remedy: 'Install git, and put it on the PATH.',
      cause: { code: 'ENOENT' },
    })
  return yield* Effect.callback<string, ReadFailed>((resume, signal) => {
    execFile(program, args, { cwd, env, signal, maxBuffer: 2 ** 30, windowsHide: true }, (cause, stdout, stderr) => {
      if (!cause) return resume(Effect.succeed(stdout))
      Object.assign(cause, { stdout })
      const message = `git ${args[0]} failed: ${stderr.trim() || messageOf(cause)}`
      resume(Effect.fail(new ReadFailed({ message, remedy: 'Check that `git status` works here.', cause })))
    })
  })
})

/** The entries of git's output. A question that has no answer here, such as the log of an empty repository, has none. */
export const gitList = (cwd: string, ...args: ReadonlyArray<string>): Effect.Effect<Array<string>> =>
  git(cwd, ...args).pipe(
    Effect.map((output) => output.split(args.includes('-z') ? '\0' : /\r?\n/).filter(Boolean)),
    Effect.orElseSucceed(() => []),
  )

/** What git printed before it failed, as it does at the first object that a partial clone lacks. */
export const outputBefore = ({ cause }: ReadFailed): string =>
  Predicate.hasProperty(cause, 'stdout') ? String(cause.stdout) : ''
