import { spawn } from 'node:child_process'
import type { NameFinding } from './names/finder.ts'

const TIMEOUT_MS = 120_000
const CERTAINTY: Record<string, NameFinding['certainty']> = { PERSON: 'likely', PER: 'likely', ORG: 'unknown' }

const run = ([program = '', ...args]: ReadonlyArray<string>, input: string): Promise<string> =>
  new Promise((resolve, reject) => {
    const child = spawn(program, args, { timeout: TIMEOUT_MS, killSignal: 'SIGKILL', windowsHide: true })
    let output = ''
    let complaint = ''
    child.stdout.setEncoding('utf8').on('data', (text) => {
      output += text
    })
    child.stderr.setEncoding('utf8').on('data', (text) => {
      complaint = (complaint + text).slice(-2000)
    })
    child.on('error', reject).on('close', (code) => {
      if (code === 0) resolve(output)
      else if (child.killed) reject(new Error(`it gave no answer within ${TIMEOUT_MS / 1000} s`))
      else reject(new Error(`it exited with ${code}: ${complaint.trim().split('\n').at(-1)}`))
    })
    // A program that ends early closes the pipe, and its exit code tells why.
    child.stdin.on('error', () => {}).end(input)
  })

const readSpans = (line: string | undefined, text: string, number: number): Array<NameFinding> => {
  const offsets = [0]
  for (const character of text) offsets.push((offsets.at(-1) ?? 0) + character.length)
  try {
    const spans: Array<{ start: number; end: number; label: string }> = JSON.parse(line ?? '').spans
    return spans.flatMap((span) => {
      const [start, end, certainty] = [offsets[span.start], offsets[span.end], CERTAINTY[span.label]]
      if (start === undefined || end === undefined || start >= end) throw new RangeError()
      return certainty ? [{ start, end, certainty, kind: 'name', rule: 'ner' }] : []
    })
  } catch {
    throw new Error(
      `line ${number} of its output is not {"spans":[{"start":0,"end":3,"label":"PERSON"}]} within the text`,
    )
  }
}

/**
 * Finds names with an outside recogniser, started once and with no shell. It gets one `{"text"}` line for each text, and
 * answers each with a `{"spans":[{"start","end","label"}]}` line whose offsets count code points.
 */
export const recogniseNames = async (
  command: ReadonlyArray<string>,
  texts: ReadonlyArray<string>,
): Promise<Array<Array<NameFinding>>> => {
  if (texts.length === 0) return []
  const output = await run(command, texts.map((text) => `${JSON.stringify({ text })}\n`).join(''))
  const lines = output.split(/\r?\n/).filter(Boolean)
  return texts.map((text, at) => readSpans(lines[at], text, at + 1))
}
