import { createHash } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'

/** What a reader made of a line as it is written. `tooling/fit/README.md` says what each means. */
export const VERDICTS = ['commit', 'reword', 'strike', 'false'] as const
/** One of `VERDICTS`. */
export type Verdict = (typeof VERDICTS)[number]

/** The verdict on a line of a case, if a reader has given one. */
export type VerdictLookup = (name: string, text: string) => Verdict | undefined

/** A verdict belongs to a line's exact text, of which only this hash is kept. */
export const hashOfLine = (text: string): string => createHash('sha1').update(text).digest('hex').slice(0, 8)

/** Reads a table whose rows are a case's name, a line's hash and a verdict. */
export const readVerdicts = (file: string): VerdictLookup => {
  const rows = existsSync(file) ? readFileSync(file, 'utf8').split(/\r?\n/) : []
  const verdicts = new Map(
    rows.map((row) => {
      const [name, hash, verdict] = row.split('\t')
      return [`${name} ${hash}`, VERDICTS.find((each) => each === verdict)]
    }),
  )
  return (name, text) => verdicts.get(`${name} ${hashOfLine(text)}`)
}
