import { INVISIBLE } from './invisible.ts'

/** A text rewritten for matching, and the way back to the original's offsets. */
export interface View {
  readonly text: string
  readonly locate: (start: number, end: number) => { start: number; end: number }
}

const UNUSUAL = new RegExp(`(?![ -~])(?:(${INVISIBLE.source})|[^\\0-\\x7f])`, 'gu')

const inPlace: View['locate'] = (start, end) => ({ start, end })

/** The text as it stands. */
export const rawView = (text: string): View => ({ text, locate: inPlace })

const rewrite = (text: string, convert: (character: string) => string): View => {
  /** For each change of length: where it ends in the view, its length there, and its range in the original. */
  const changes: Array<{ at: number; length: number; start: number; end: number }> = []
  let shift = 0
  const rewritten = text.replace(UNUSUAL, (found: string, invisible: string | undefined, start: number) => {
    const next = invisible === undefined ? convert(found) : ''
    if (next.length !== found.length)
      changes.push({ at: start + shift, length: next.length, start, end: start + found.length })
    shift += next.length - found.length
    return next
  })
  const origin = (offset: number): { start: number; end: number } => {
    let [low, high] = [0, changes.length]
    while (low < high) {
      const middle = (low + high) >> 1
      if ((changes[middle]?.at ?? 0) <= offset) low = middle + 1
      else high = middle
    }
    const change = changes[low - 1]
    if (change && offset < change.at + change.length) return change
    const start = change ? change.end + offset - change.at - change.length : offset
    return { start, end: start + 1 }
  }
  return { text: rewritten, locate: (start, end) => ({ start: origin(start).start, end: origin(end - 1).end }) }
}

/** The text as a reader sees it: no invisible characters, and full-width letters, odd spaces and dashes made plain. */
export const visibleView = (text: string): View =>
  /[^\t\n\r -~]/.test(text)
    ? rewrite(text, (character) => (/[\u2010-\u2012]/.test(character) ? '-' : character.normalize('NFKC')))
    : rawView(text)

/** Letters whose accent is no separate mark in Unicode. */
const PLAIN_LETTERS: Record<string, string> = {
  ß: 'ss',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  ı: 'i',
  æ: 'ae',
  œ: 'oe',
  ς: 'σ',
  '’': "'",
}

/** The visible text in lower case and without accents. */
export const foldedView = (text: string): View => {
  const view = rewrite(text, (character) => {
    const plain = character.normalize('NFKD').toLowerCase().replace(/\p{M}/gu, '')
    return PLAIN_LETTERS[plain] ?? plain
  })
  return { ...view, text: view.text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase()) }
}
