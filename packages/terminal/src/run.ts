import { type RepoloreError, Reporter } from '@repolore/core'
import { codeOf, messageOf } from '@repolore/core/internal'
import { Cause, Effect, Exit, Option } from 'effect'
import type { CommonFlags } from './flags.ts'
import { createReporter, messageColours, printJson, safe, say } from './output.ts'
import { closeInput } from './prompt.ts'
import { createTimer } from './timing.ts'

/** The exit codes of outcomes that are no errors. */
export const EXIT = { ok: 0, declined: 1, noMemories: 6, allFiltered: 14, problemFound: 15 } as const

const ERROR_CODES: Readonly<Record<RepoloreError['_tag'], number>> = {
  NoRepository: 2,
  SourceUnreachable: 3,
  HandshakeRefused: 4,
  CallFailed: 5,
  BrokenMarkers: 7,
  ReadFailed: 8,
  WriteFailed: 9,
  UnknownTarget: 10,
  TimedOut: 11,
  BadOption: 12,
  BadDays: 13,
  BadSettings: 16,
  PluginFailed: 16,
}
/** EX_SOFTWARE of sysexits.h. */
const DEFECT = 70
const SIGNALS = { SIGINT: 130, SIGTERM: 143 } as const
const CLOSED_PIPE = 141

const report = async (cause: Cause.Cause<RepoloreError>, { debug, json }: CommonFlags): Promise<number> => {
  const error = Option.getOrUndefined(Cause.findErrorOption(cause))
  const code = error ? ERROR_CODES[error._tag] : DEFECT
  const message = error?.message ?? `repolore failed unexpectedly: ${messageOf(Cause.squash(cause))}`
  const remedy = error?.remedy ?? 'This is a bug. Please report it, with the output of --debug.'
  say(`${messageColours.red('Error:')} ${safe(message)}\n${safe(remedy)}`)
  if (debug) say(safe(Cause.pretty(cause)))
  if (json) await Effect.runPromiseExit(printJson({ error: { type: error?._tag ?? 'Defect', code, message, remedy } }))
  return code
}

/** Runs a command to its end: its result is the exit code, and an error becomes a message with a remedy. */
export const runCommand = async (command: Effect.Effect<number, RepoloreError>, flags: CommonFlags): Promise<void> => {
  const stop = new AbortController()
  let stopCode: number | undefined
  const stopWith = (code: number): void => {
    stopCode ??= code
    stop.abort()
  }
  // A second Ctrl+C ends a run that is slow to wind down.
  for (const [signal, code] of Object.entries(SIGNALS))
    process.on(signal, () => (stopCode === code ? process.exit(code) : stopWith(code)))
  process.stderr.on('error', () => {})
  process.stdout.on('error', (error) => {
    if (stopCode === undefined)
      say(`Stopped, because the output ${codeOf(error) === 'EPIPE' ? 'was closed' : `failed: ${error.message}`}.`)
    stopWith(codeOf(error) === 'EPIPE' ? CLOSED_PIPE : ERROR_CODES.WriteFailed)
  })

  const timer = flags.debug ? createTimer() : undefined
  const timed = timer ? Effect.withTracer(command, timer.tracer) : command
  const exit = await Effect.runPromiseExit(Effect.provideService(timed, Reporter, createReporter()), {
    signal: stop.signal,
  })
  closeInput()
  if (timer) say(timer.report())
  if (Exit.isSuccess(exit)) process.exitCode = exit.value
  else if (!Cause.hasInterruptsOnly(exit.cause)) process.exitCode = await report(exit.cause, flags)
  else {
    await new Promise(setImmediate)
    if (stopCode === SIGNALS.SIGINT) say('')
    process.exitCode = stopCode ?? CLOSED_PIPE
  }
  // A plugin may have left a timer or a socket open.
  process.stdout.write('', () => process.stderr.write('', () => process.exit()))
}
