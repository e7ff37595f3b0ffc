// Memory restates itself in other words, which `compare` can only call a pair. This tells which pairs are probably one
// point. That is a guess, so it may group new lines or make one wait, and never removes a fact or drops a saved one.

import type { Category, Fact } from '@repolore/core'
import { type Analysis, type Candidate, DAY_MS } from '@repolore/core/internal'
import { overlap, sharedWeight, type Terms } from '@repolore/text/internal'

/** What a loose match goes by. A stored rejection has no text, and so hashes stand for its terms and names. */
export interface Outline {
  readonly terms: Terms
  /** The paths, symbols and scripts that it names. */
  readonly names: ReadonlySet<string>
  readonly date: string
  readonly category?: Category | undefined
  /** The time of its memory. A fact from a block has only its day. */
  readonly time?: number | undefined
  /** Where it stands, if it is from a note. */
  readonly place?: { readonly section: object; readonly isProse: boolean; readonly isIndex: boolean } | undefined
}

/** A judged statement, or a fact of a block with its analysis. */
export type Comparable = Fact & { readonly analysis: Analysis } & Partial<Pick<Candidate, 'memory' | 'statement'>>

/** What was said and when, which is known of a statement before it is judged. */
export type Said = Omit<Comparable, 'category'>

const namesIn = ({ mentions }: Analysis): Set<string> => new Set(mentions.map(({ name }) => name))

/** What a statement or a fact is loosely matched by. */
export const outlineOf = ({ analysis, date, category, memory, statement }: Comparable): Outline => ({
  terms: analysis.terms,
  names: namesIn(analysis),
  date,
  category,
  time: memory?.created.getTime(),
  place:
    memory?.onPurpose && statement
      ? {
          section: statement.headings?.at(-1) ?? memory,
          isProse: statement.isParagraph,
          isIndex: Boolean(statement.linksTo),
        }
      : undefined,
})

const HOUR_MS = 3_600_000
const timeBetween = (a: Outline, b: Outline): number => Math.abs((a.time ?? Number.NaN) - (b.time ?? Number.NaN))
const shareSection = (a: Outline, b: Outline): boolean => a.place !== undefined && a.place.section === b.place?.section

interface Setting {
  readonly id: string
  readonly holds: (a: Outline, b: Outline) => boolean
  readonly needs: number
}

/**
 * The `overlap` that two lines need, by where they stand. The first row that holds counts. Each figure is about where, in
 * the labelled cases, a pair becomes likelier to be one point than two.
 */
const SETTINGS: ReadonlyArray<Setting> = [
  {
    id: 'prose of one section, which dwells on one point',
    holds: (a, b) => shareSection(a, b) && Boolean(a.place?.isProse || b.place?.isProse),
    needs: 0.24,
  },
  { id: 'items of one list, which are meant to differ', holds: shareSection, needs: 0.52 },
  {
    id: 'a note and a line of the index',
    holds: (a, b) => a.place !== undefined && b.place !== undefined && a.place.isIndex !== b.place.isIndex,
    needs: 0.3,
  },
  { id: 'a note and anything else', holds: (a, b) => Boolean(a.place || b.place), needs: 0.45 },
  {
    id: 'a fix and a decision, which often share a subject',
    holds: (a, b) => [a.category, b.category].sort().join() === 'bug,decision',
    needs: 0.42,
  },
  { id: 'one summary', holds: (a, b) => timeBetween(a, b) === 0, needs: 0.45 },
  { id: 'summaries of one sitting', holds: (a, b) => timeBetween(a, b) <= 4 * HOUR_MS, needs: 0.26 },
  {
    id: 'summaries of neighbouring days',
    holds: (a, b) => Math.abs(Date.parse(a.date) - Date.parse(b.date)) <= DAY_MS,
    needs: 0.34,
  },
]
const ELSEWHERE = 0.42

/** Lines that share less weight than this are one point only in nearly the same words. */
const [ENOUGH_WEIGHT, NEARLY_SAME] = [2.5, 0.9]
/** From this overlap, lines that name different code are one sentence about two things. */
const SAME_SENTENCE = 0.6
/** What naming the same code, or only different code, adds to the overlap that is needed. */
const [SAME_CODE, OTHER_CODE] = [-0.05, 0.04]

const compareNames = (a: ReadonlySet<string>, b: ReadonlySet<string>): { common: number; eachNamesItsOwn: boolean } => {
  const common = [...a].filter((name) => b.has(name)).length
  return { common, eachNamesItsOwn: common < a.size && common < b.size }
}

/** Whether two lines, wherever they stand, share so much that one may well restate or correct the other. */
export const areClose = (
  { analysis: a }: Pick<Comparable, 'analysis'>,
  { analysis: b }: Pick<Comparable, 'analysis'>,
): boolean => overlap(a.terms, b.terms) >= ELSEWHERE && !compareNames(namesIn(a), namesIn(b)).eachNamesItsOwn

/** Two lines' overlap, as a multiple of what they need to be one point. From 1 on, they probably are. */
export const looseMatch = (a: Outline, b: Outline): number => {
  const found = overlap(a.terms, b.terms)
  if (found === 0) return 0
  const { common, eachNamesItsOwn } = compareNames(a.names, b.names)
  if (eachNamesItsOwn && found > SAME_SENTENCE) return 0
  if (sharedWeight(a.terms, b.terms) < ENOUGH_WEIGHT) return found / NEARLY_SAME
  const forCode = common > 0 ? SAME_CODE : eachNamesItsOwn ? OTHER_CODE : 0
  return found / ((SETTINGS.find(({ holds }) => holds(a, b))?.needs ?? ELSEWHERE) + forCode)
}
