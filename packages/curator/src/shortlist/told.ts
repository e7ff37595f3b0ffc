// What agents are told already. A curator needs it, so as not to choose the same point again.

import { stripInvisible } from '@repolore/redact'
import { createTermIndex, sharedWeight, type Terms, termsOf, weightOf } from '@repolore/text/internal'
import type { CuratorContext } from '../context.ts'

/** Files are given whole until they add up to this many characters. */
const WHOLE_LENGTH = 48_000
/** A line is quoted beside a part if they share this much weight, which is about three words that are not common. */
const ENOUGH_WEIGHT = 3.5
/** That must also be this share of the shorter one, because any two long texts share some words. */
const ENOUGH_SHARE = 0.3

/** One line of a file that agents read. */
export interface ToldLine {
  readonly path: string
  readonly text: string
}

/** What agents are told, redacted. */
export interface Told {
  /** The files that are given whole. */
  readonly whole: ReadonlyArray<{ readonly path: string; readonly text: string }>
  /** The paths of the files that did not fit. */
  readonly others: ReadonlyArray<string>
  /** The lines of those others that are nearest to some texts, the nearest first. */
  readonly linesNear: (texts: ReadonlyArray<string>) => Array<ToldLine>
}

/** A file's paragraphs and items, each on one line. Blank lines, rules and the block's markers tell nothing. */
const linesOf = (text: string): Array<string> =>
  text
    .split(/\r?\n/)
    .filter((line) => /[\p{L}\p{N}]/u.test(line) && !/pieces-to-agents:(?:start|end)/.test(line))
    .map((line) => line.trimEnd().replace(/(?<=\S) {2,}/g, ' '))

const nearnessFinder = (lines: ReadonlyArray<ToldLine>): Told['linesNear'] => {
  const index = createTermIndex<{ line: ToldLine; terms: Terms }>()
  for (const [at, line] of lines.entries()) {
    // A sentence that was wrapped by hand goes on in the next line.
    const next = lines[at + 1]
    const goesOn = next?.path === line.path && /^\s*[\p{Ll}`(]/u.test(next.text)
    const whole = goesOn ? { ...line, text: `${line.text} ${next.text.trim()}` } : line
    index.add({ line: whole, terms: termsOf(whole.text) }, termsOf(whole.text))
  }
  return (texts) => {
    const matches = texts.flatMap((text) => {
      const own = termsOf(text)
      const near = index.near(own).flatMap(({ line, terms }) => {
        const shared = sharedWeight(own, terms)
        const isNear = shared >= ENOUGH_WEIGHT && shared >= ENOUGH_SHARE * Math.min(weightOf(own), weightOf(terms))
        return isNear ? { line, shared } : []
      })
      return near.slice(0, 2)
    })
    return [...new Set(matches.sort((a, b) => b.shared - a.shared).map(({ line }) => line))]
  }
}

/** Reads what agents are told. One file is often a copy of another, so each line is given once. */
export const readTold = ({ readToldFiles, redactor }: CuratorContext): Told => {
  const given = new Set<string>()
  const whole: Array<Told['whole'][number]> = []
  const rest: Array<ToldLine> = []
  let room = WHOLE_LENGTH
  for (const file of readToldFiles()) {
    const path = redactor.redact(file.path)
    const lines = [...new Set(linesOf(redactor.redact(stripInvisible(file.text))))].filter((line) => !given.has(line))
    for (const line of lines) given.add(line)
    const text = lines.join('\n')
    if (text.length > room) for (const line of lines) rest.push({ path, text: line })
    else if (text) {
      whole.push({ path, text })
      room -= text.length
    }
  }
  return { whole, others: [...new Set(rest.map(({ path }) => path))], linesNear: nearnessFinder(rest) }
}
