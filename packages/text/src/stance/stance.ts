import { FUNCTION_WORDS } from '../common-words.ts'
import { splitLabel } from '../label.ts'
import { memoised } from '../memoised.ts'
import { sentencesOf } from '../sentences.ts'
import { stem } from '../terms.ts'
import { CHANGE, LIGHT_WORDS, NEGATION, NUMBER_WORDS, OPPOSITES, SECONDS } from './words.ts'

/** One clause of a fact, as what it is about and what it says of that. */
export interface Clause {
  /** The stems of its content words, and its names of code, in order. */
  readonly words: ReadonlyArray<string>
  readonly isNegative: boolean
  /** Times are in seconds, so that two spellings of one are equal. */
  readonly numbers: ReadonlyArray<string>
  /** For each pair of opposites that it uses, which of the two. */
  readonly sides: ReadonlyMap<number, number>
  /** What comes first or is chosen, and what comes second or is turned down. */
  readonly ranking: readonly [first: ReadonlyArray<string>, second: ReadonlyArray<string>] | undefined
}

/** What a fact asserts, without its reasons. */
export interface Stance {
  readonly clauses: ReadonlyArray<Clause>
  /** Every word of it, its label's and its reasons' too. */
  readonly words: ReadonlySet<string>
  /** The words of its label. */
  readonly subject: ReadonlyArray<string>
  readonly tellsOfChange: boolean
}

const CLAUSES = 4
/** These bound a claim, and are no mere grammar here. */
const BOUNDS = new Set(['least', 'most'])
const SPAN_OR_WORD = /`[^`]*`|[\p{L}\p{N}_]+(?:[./:-][\p{L}\p{N}_]+)*/gu
const REASON =
  /,? (?:because|since|due to|so that|otherwise|which|to (?:prevent|avoid|ensure|keep|hold))\b.*|,? so .*|, (?:as|or|once) .*|^Why: .*/i
/** The first group is set where the later part of the clause comes first. */
const RANKING =
  /\b(?:(after)|before|instead of|rather than|(?:precedence |priority )?over|overrides?|and (?:only )?then)\b|, not\b/i
const LIGHT = new Set(LIGHT_WORDS.split(/\s+/).map(stem))
const SIDES = new Map(
  OPPOSITES.flatMap((row, pair) =>
    row.split(' | ').flatMap((words, side) => words.split(' ').map((word) => [word, [pair, side] as const] as const)),
  ),
)
/** As a preposition, "on" is no opposite of "off". */
const SWITCHED_ON = /\b(?:turn\w*|switch\w*|is|are|stays?|leave|keep|to) on\b(?! (?:the|a|an|every|port)\b)| on\W*$/i

const tokensOf = (text: string): Array<string> =>
  (
    text
      .toLowerCase()
      .replace(/(?<=\w)['’]s\b/g, '')
      .match(SPAN_OR_WORD) ?? []
  ).flatMap((token) =>
    token.startsWith('`')
      ? token
          .slice(1, -1)
          .split(/[\s=]+|: /)
          .filter(Boolean)
      : /^\d+[a-z]+$|^[a-z]+(?:-[a-z]+)+$/.test(token)
        ? token.split(/-|(?<=\d)(?=[a-z])/)
        : token,
  )

const numberOf = (token: string): string | undefined =>
  /^v?\d[\d.:_]*$|^0x[\da-f]+$/.test(token)
    ? token.replace(/^v|_/g, '')
    : NUMBER_WORDS.includes(token)
      ? String(NUMBER_WORDS.indexOf(token))
      : undefined
const secondsOf = (token = ''): number | undefined => SECONDS.find(([unit]) => unit.test(token))?.[1]
const sideOf = (token: string): readonly [number, number] | undefined =>
  SIDES.get(token) ?? SIDES.get(token.replace(/s$/, ''))

const wordsOf = (text: string): Array<string> => {
  const inCode = new Set(tokensOf(text.match(/`[^`]*`/g)?.join(' ') ?? '').map(stem))
  return tokensOf(text.replace(NEGATION, ' '))
    .filter(
      (token) =>
        (!FUNCTION_WORDS.has(token) || BOUNDS.has(token)) && !numberOf(token) && !secondsOf(token) && !sideOf(token),
    )
    .map((token) => (/^[a-z]+$/.test(token) ? stem(token) : token))
    .filter((word) => !LIGHT.has(word) || inCode.has(word))
}

const clauseOf = (text: string): Clause => {
  const prose = text.replace(/`[^`]*`/g, (span) => 'X'.repeat(span.length))
  const link = RANKING.exec(prose)
  const [head, tail] = link ? [text.slice(0, link.index), text.slice(link.index + link[0].length)] : [text, '']
  const tokens = tokensOf(text.replace(/(?<=\d),(?=\d{3})/g, ''))
  const [first, second] = [wordsOf(head), wordsOf(tail)]
  return {
    words: [...first, ...second],
    isNegative:
      prose
        .slice(0, link?.index)
        .replace(/\bnot only\b/i, '')
        .search(NEGATION) >= 0,
    numbers: tokens.flatMap((token, at) => {
      const [number, seconds] = [numberOf(token), secondsOf(tokens[at + 1])]
      return number === undefined ? [] : seconds ? String(Number(number) * seconds) : number
    }),
    sides: new Map(
      tokens
        .filter((token) => token !== 'on' || SWITCHED_ON.test(prose))
        .map(sideOf)
        .filter((side) => side !== undefined),
    ),
    ranking: second.length > 0 ? (link?.[1] ? [second, first] : [first, second]) : undefined,
  }
}

/** Reads what a fact asserts. */
export const stanceOf: (text: string) => Stance = memoised(20_000, (text) => {
  const { label = '', body } = splitLabel(text.slice(0, 1000))
  return {
    clauses: sentencesOf(body)
      .flatMap((sentence) => sentence.split(/; | [—–] /))
      .slice(0, CLAUSES)
      .map((clause) => clauseOf(clause.replace(REASON, '')))
      .filter(({ words }) => words.length > 0),
    words: new Set(wordsOf(`${label} ${body}`)),
    subject: wordsOf(label),
    tellsOfChange: CHANGE.test(text),
  }
})
