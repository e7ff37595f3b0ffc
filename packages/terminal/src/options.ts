import { BadDays, BadOption } from '@repolore/core'
import { parseDate } from '@repolore/core/internal'
import type { ProjectOptions, Window } from '@repolore/pipeline'
import { Effect } from 'effect'
import { askToTrust } from './config-trust.ts'
import type { ProjectFlags } from './flags.ts'
import { isAtTerminal } from './prompt.ts'

const LONGEST_WAIT_SECONDS = 86_400

/** Reads a flag whose value is a number of seconds. */
export const secondsFrom = (flag: string, value: string | undefined): Effect.Effect<number | undefined, BadOption> => {
  if (value === undefined) return Effect.succeed(undefined)
  if (/^\d*\.?\d+$/.test(value) && Number(value) > 0 && Number(value) <= LONGEST_WAIT_SECONDS)
    return Effect.succeed(Number(value))
  return Effect.fail(
    new BadOption({
      message: `${flag} "${value}" is not a number of seconds.`,
      remedy: `Give one above 0 and up to ${LONGEST_WAIT_SECONDS}.`,
    }),
  )
}

/** The window that the flags ask for, if they ask for one. */
export const windowFrom = ({
  days,
  since,
  all,
}: ProjectFlags): Effect.Effect<Window | undefined, BadDays | BadOption> => {
  if ([days, since, all].filter((flag) => flag !== undefined).length > 1)
    return Effect.fail(
      new BadOption({ message: '--days, --since and --all each set the window.', remedy: 'Give one of them.' }),
    )
  if (days !== undefined)
    return /^0*[1-9]\d*$/.test(days)
      ? Effect.succeed({ days: Number(days) })
      : Effect.fail(
          new BadDays({
            message: `--days "${days}" is not a positive whole number.`,
            remedy: 'Give one such as --days 30, or use --all.',
          }),
        )
  if (since === undefined) return Effect.succeed(all ? 'all' : undefined)
  const date = parseDate(since)
  return date
    ? Effect.succeed({ since: date })
    : Effect.fail(
        new BadOption({ message: `--since "${since}" is not a clear date.`, remedy: 'Write it as YYYY-MM-DD.' }),
      )
}

/** The project's options, from the flags and the working folder. */
export const optionsFrom = (flags: ProjectFlags): Effect.Effect<ProjectOptions, BadOption> =>
  Effect.map(secondsFrom('--timeout', flags.timeout), (timeoutSeconds) => ({
    cwd: process.cwd(),
    url: flags.url,
    from: flags.from,
    with: flags.with,
    without: flags.without,
    timeoutSeconds,
    project: flags.project,
    aliases: flags.alias,
    targets: flags.target,
    strict: flags.strict,
    config: flags.config,
    // An answer from a pipe is no person's, so without a terminal nothing is asked.
    trustConfig: isAtTerminal() && askToTrust,
  }))
