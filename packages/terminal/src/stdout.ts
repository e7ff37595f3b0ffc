// Stdout carries results that programs parse: JSON, a diff, the messages of `serve`. A plugin's `console.log` must not
// get between them, so while a command runs, only this module reaches it.

import { Writable } from 'node:stream'

const writeToStdout = process.stdout.write.bind(process.stdout)

/** Sends all that anything else writes to stdout to stderr, from now on. */
export const reserveStdout = (): void => {
  process.stdout.write = process.stderr.write.bind(process.stderr)
}

/** Writes to the real stdout. */
export const writeResult = (text: string | Buffer, onWritten?: (error?: Error | null) => void): void => {
  writeToStdout(text, onWritten)
}

/** The real stdout, for a library that wants a stream. It holds nothing back, so nothing is lost when the command ends. */
export const resultStream = (): Writable =>
  new Writable({
    write(chunk: Buffer, _, done) {
      writeResult(chunk)
      done()
    },
  })
