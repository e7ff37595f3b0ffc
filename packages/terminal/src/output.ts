import type { Reporter } from '@repolore/core'
import { stripInvisible } from '@repolore/redact'
import { secretsRedactor } from '@repolore/redact/internal'
import { Effect } from 'effect'
import picocolors from 'picocolors'
import { writeResult } from './stdout.ts'

const PROGRESS_AFTER_MS = 400

const wantsColour = (stream: NodeJS.WriteStream): boolean => {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env
  return !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== '0' : Boolean(stream.isTTY) && TERM !== 'dumb')
}

/** Colours for results. They are off unless stdout is a terminal. */
export const colours: ReturnType<typeof picocolors.createColors> = picocolors.createColors(wantsColour(process.stdout))
/** Colours for messages. */
export const messageColours: typeof colours = picocolors.createColors(wantsColour(process.stderr))

/** Text from a memory, a server or a file, made fit for the user's own terminal: no secrets, and no escapes. */
export const safe = (text: string): string => stripInvisible(secretsRedactor.redact(text)).replace(/\r\n?/g, '\n')

const SHORT_ESCAPES: Readonly<Record<string, string>> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' }

/** Spells out line breaks and other control characters, which a file's name may hold, so that the text stays one line. */
export const oneLine = (text: string): string =>
  text.replace(
    /[\p{Cc}\p{Zl}\p{Zp}]/gu,
    (character) => SHORT_ESCAPES[character] ?? `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )

/** The same as `safe`, for text that must start no line of its own: a message, or anything that may hold a path. */
export const safeLine = (text: string): string => oneLine(safe(text))

let isProgressShown = false
const clearProgress = (): void => {
  if (isProgressShown) process.stderr.write('\r\x1b[K')
  isProgressShown = false
}

/** Writes a result to stdout, and waits until it is out: nothing is asked about a diff that was not delivered. */
export const write = (text: string | Buffer): Effect.Effect<void> =>
  Effect.callback((resume) => {
    clearProgress()
    writeResult(text, (error) => resume(error ? Effect.interrupt : Effect.void))
  })

/** Writes lines of a result to stdout. */
export const print = (...lines: ReadonlyArray<string>): Effect.Effect<void> =>
  write(lines.map((line) => `${line}\n`).join(''))

/** A value as JSON with every string made safe. A key such as "password" marks its value as a secret too. */
export const safeJson = (value: unknown, spared?: string): string =>
  JSON.stringify(
    value,
    (key, each) => {
      if (typeof each !== 'string' || key === spared) return each
      const lead = `${/^[\w-]{1,40}$/.test(key) ? key : ''}: "`
      const [alone, named] = [safe(each), safe(`${lead}${each}"`)]
      return alone === each && named.startsWith(lead) && named.endsWith('"') ? named.slice(lead.length, -1) : alone
    },
    2,
  )

/** Writes a result as JSON, with every string in it made safe but those under the key `spare`, or none if `verbatim`. */
export const printJson = (
  value: object,
  { verbatim, spare }: { verbatim?: boolean; spare?: string } = {},
): Effect.Effect<void> => {
  const versioned = { version: 1, ...value }
  return print(verbatim ? JSON.stringify(versioned, undefined, 2) : safeJson(versioned, spare))
}

/** Writes a message to stderr. */
export const say = (text: string, end = '\n'): void => {
  clearProgress()
  process.stderr.write(text + end)
}

/** A reporter for stderr. Progress shows only on a terminal, and only once a run is slow. */
export const createReporter = (): Reporter => {
  const warned = new Set<string>()
  let shownAt = Date.now() + PROGRESS_AFTER_MS
  return {
    note: (text) => say(safeLine(text)),
    warn: (text) => {
      if (!warned.has(text)) say(`${messageColours.yellow('Warning:')} ${safeLine(text)}`)
      warned.add(text)
    },
    progress: (text) => {
      if (!process.stderr.isTTY || Date.now() < shownAt) return
      shownAt = Date.now() + 80
      isProgressShown = true
      process.stderr.write(`\r\x1b[K${oneLine(text).slice(0, (process.stderr.columns || 80) - 1)}`)
    },
  }
}
