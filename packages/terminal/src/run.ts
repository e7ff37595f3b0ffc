import { type RepoloreError, Reporter } from '@repolore/core'
import { codeOf, messageOf, SignalHandling } from '@repolore/core/internal'
import { Cause, Effect, Exit, Option, Scheduler } from 'effect'
import type { CommonFlags } from './common-flags.ts'
import { createReporter, messageColours, printJson, safe, safeLine, say } from './output.ts'
import { closeInput } from './prompt.ts'
import { createSignalHandling, SIGNAL_CODES } from './signals.ts'
import { reserveStdout, writeResult } from './stdout.ts'
import { createTimer } from './timing.ts'

/** The exit codes that a command may give as its result. */
export const EXIT = { ok: 0, declined: 1, noMemories: 6, allFiltered: 14, problemFound: 15, badSettings: 16 } as const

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
  BadSettings: EXIT.badSettings,
  PluginFailed: EXIT.badSettings,
  CuratorFailed: 17,
}
/** EX_SOFTWARE of sysexits.h. */
const DEFECT = 70
const CLOSED_PIPE = 141
const WIND_DOWN_MS = 500
/** Effect lets a signal in only between runs of this many steps, and one step may filter a long statement. */
const STEPS_AT_A_TIME = 256

const report = async (cause: Cause.Cause<RepoloreError>, { debug, json }: CommonFlags): Promise<number> => {
  const error = Option.getOrUndefined(Cause.findErrorOption(cause))
  const code = error ? ERROR_CODES[error._tag] : DEFECT
  const message = error?.message ?? `repolore failed unexpectedly: ${messageOf(Cause.squash(cause))}`
  const remedy = error?.remedy ?? 'This is a bug. Please report it, with the output of --debug.'
  const items = error?.items ?? []
  say(`${messageColours.red('Error:')} ${safeLine(message)}`)
  for (const item of items) say(`  ${safeLine(item)}`)
  say(safeLine(remedy))
  if (debug) say(safe(Cause.pretty(cause)).replace(/^/gm, '| '))
  if (json)
    await Effect.runPromiseExit(
      printJson({ error: { type: error?._tag ?? 'Defect', code, message: [message, ...items].join('\n  '), remedy } }),
    )
  return code
}

/** A plugin can end the process itself, and a check that was cut short must not look like one that passed. */
const failEarlyExit = (code: number): void => {
  if (code !== EXIT.ok) return
  say(`${messageColours.red('Error:')} The run was ended before its work was done, as a plugin's process.exit() does.`)
  say('Mend the plugin in repolore.config, or run with --no-config.')
  process.exitCode = ERROR_CODES.PluginFailed
}

/** Runs a command to its end: its result is the exit code, and an error becomes a message with a remedy. */
export const runCommand = async (command: Effect.Effect<number, RepoloreError>, flags: CommonFlags): Promise<void> => {
  reserveStdout()
  process.on('exit', failEarlyExit)
  const stop = new AbortController()
  let stopCode: number | undefined
  const stopWith = (code: number): void => {
    stopCode ??= code
    stop.abort()
    // Writes are synchronous, so this cuts none short. It cuts only a slow goodbye to a server.
    setTimeout(() => process.exit(stopCode), WIND_DOWN_MS).unref()
  }
  // A second Ctrl+C ends a run that is slow to wind down.
  const signalHandling = createSignalHandling((code) => (stopCode === code ? process.exit(code) : stopWith(code)))
  // Past a file size limit a write must fail like any other. The lock's library would end the process instead.
  process.on('SIGXFSZ', () => {})
  process.stderr.on('error', () => {})
  process.stdout.on('error', (error) => {
    if (stopCode === undefined)
      say(`Stopped, because the output ${codeOf(error) === 'EPIPE' ? 'was closed' : `failed: ${error.message}`}.`)
    stopWith(codeOf(error) === 'EPIPE' ? CLOSED_PIPE : ERROR_CODES.WriteFailed)
  })

  const timer = flags.debug ? createTimer() : undefined
  const brisk = command.pipe(
    Effect.provideService(SignalHandling, signalHandling),
    Effect.provideService(Scheduler.MaxOpsBeforeYield, STEPS_AT_A_TIME),
  )
  const timed = timer ? Effect.withTracer(brisk, timer.tracer) : brisk
  const exit = await Effect.runPromiseExit(Effect.provideService(timed, Reporter, createReporter()), {
    signal: stop.signal,
  })
  process.off('exit', failEarlyExit)
  closeInput()
  if (timer) say(timer.report())
  if (Exit.isSuccess(exit)) process.exitCode = stopCode === SIGNAL_CODES.SIGINT ? stopCode : exit.value
  else if (!Cause.hasInterruptsOnly(exit.cause)) process.exitCode = await report(exit.cause, flags)
  else {
    if (stopCode === SIGNAL_CODES.SIGINT) say('')
    process.exitCode = stopCode ?? CLOSED_PIPE
  }
  // A plugin may have left a timer or a socket open.
  writeResult('', () => process.stderr.write('', () => process.exit()))
}
