import { INVISIBLE, isPlain } from './invisible.ts'

/** A text rewritten for matching, and the way back to the original's offsets. */
export interface View {
  readonly text: string
  /** The offsets in the original at which the view differs. */
  readonly differences: ReadonlyArray<number>
  readonly locate: (start: number, end: number) => { start: number; end: number }
}

const UNUSUAL = /[^\t\n\r -~]/g
const INVISIBLE_HERE = new RegExp(INVISIBLE, 'uy')

const inPlace: View['locate'] = (start, end) => ({ start, end })

/** The text as it stands. */
const rawView = (text: string): View => ({ text, differences: [], locate: inPlace })

/** A replacement: where it starts in the view, its length there, and its range in the original. */
export interface Change {
  readonly at: number
  readonly length: number
  readonly start: number
  readonly end: number
}

/** The way back from a view, given in order at least those of its changes that alter the length. */
export const locatorOf = (changes: ReadonlyArray<Change>): View['locate'] => {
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
  return (start, end) => ({ start: origin(start).start, end: origin(end - 1).end })
}

const rewrite = (text: string, convert: (character: string) => string): View => {
  const changes: Array<Change> = []
  const differences: Array<number> = []
  const converted = new Map<string, string>()
  let [rewritten, copied] = ['', 0]
  UNUSUAL.lastIndex = 0
  while (UNUSUAL.test(text)) {
    const start = UNUSUAL.lastIndex - 1
    INVISIBLE_HERE.lastIndex = start
    const invisible = INVISIBLE_HERE.exec(text)?.[0]
    const found = invisible ?? String.fromCodePoint(text.codePointAt(start) ?? 0)
    const next = invisible ? '' : (converted.get(found) ?? convert(found))
    converted.set(found, next)
    UNUSUAL.lastIndex = start + found.length
    if (next === found) continue
    rewritten += text.slice(copied, start)
    copied = start + found.length
    if (next.length !== found.length) changes.push({ at: rewritten.length, length: next.length, start, end: copied })
    differences.push(start)
    rewritten += next
  }
  rewritten += text.slice(copied)

  return { text: rewritten, differences, locate: locatorOf(changes) }
}

/** The text as a reader sees it: no invisible characters, and full-width letters, odd spaces and dashes made plain. */
export const visibleView = (text: string): View =>
  isPlain(text)
    ? rawView(text)
    : rewrite(text, (character) => (/[\u2010-\u2012]/.test(character) ? '-' : character.normalize('NFKC')))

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
  if (isPlain(text)) return rawView(text.toLowerCase())
  const view = rewrite(text, (character) => {
    const plain = character.normalize('NFKD').toLowerCase().replace(/\p{M}/gu, '')
    return PLAIN_LETTERS[plain] ?? plain
  })
  return { ...view, text: view.text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase()) }
}
