import type { JudgeStatements } from '@repolore/core'
import { counted } from '@repolore/core/internal'
import { planFor } from '@repolore/evaluation'
import { Array as Arrays } from 'effect'
import type { Case, LaidOut } from './cases.ts'
import { markOf } from './labels.ts'
import { VERDICTS, type Verdict, type VerdictLookup } from './verdicts.ts'

/** The counts that a case's figures are made of. */
export interface Counts extends Readonly<Record<Verdict | 'unread', number>> {
  readonly written: number
  readonly good: number
  readonly rightCategory: number
  readonly wanted: number
  readonly found: number
}

/** Recall asks no more of a case than about what a block holds. */
const ROOM = 20

/**
 * Syncs a case, and counts the facts that are offered. A repeat is wrong, and one labelled `either` is not counted.
 * It also gives the lines that no reader has judged.
 */
export const countCase = async (
  labelled: Case,
  laidOut: LaidOut,
  judge: JudgeStatements,
  verdictOn: VerdictLookup,
): Promise<Counts & { readonly unreadLines: ReadonlyArray<string> }> => {
  const all = (await planFor({ ...laidOut, judge })).changes.flatMap(({ added }) => added)
  const read = (verdict?: Verdict): number =>
    all.filter(({ text }) => verdictOn(labelled.name, text) === verdict).length
  const offers = all
    .map((offer) => ({ offer, mark: markOf(offer, labelled, laidOut) }))
    .filter(({ mark }) => mark.label !== 'either')
  const good = Arrays.dedupeWith(
    offers.filter(({ mark }) => mark.label === 'keep'),
    (a, b) => a.mark.id === b.mark.id,
  )
  const wanted = Math.min(
    ROOM,
    new Set(labelled.labels.flatMap(([, , , label, id]) => (label === 'keep' ? [id] : []))).size,
  )
  return {
    commit: read('commit'),
    reword: read('reword'),
    strike: read('strike'),
    false: read('false'),
    unread: read(),
    unreadLines: all.flatMap(({ text }) => (verdictOn(labelled.name, text) ? [] : text)),
    written: offers.length,
    good: good.length,
    rightCategory: good.filter(({ offer, mark }) => offer.category === mark.category).length,
    wanted,
    found: Math.min(wanted, good.length),
  }
}

/** The figures of some cases, on one line. */
export const describeCounts = (all: ReadonlyArray<Counts>): string => {
  const sum = (key: keyof Counts): number => all.reduce((total, counts) => total + counts[key], 0)
  const share = (part: keyof Counts, whole: keyof Counts): string => (sum(part) / (sum(whole) || 1)).toFixed(2)
  const verdicts = [...VERDICTS, 'unread' as const].map((verdict) => `${verdict} ${sum(verdict)}`).join(', ')
  return `precision ${share('good', 'written')}  recall ${share('found', 'wanted')}  category ${share('rightCategory', 'good')}  (${sum('good')} good of ${sum('written')} written, ${sum('wanted')} wanted, ${counted(all.length, 'case')})  ${verdicts}`
}
