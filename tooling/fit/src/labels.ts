import { resolve } from 'node:path'
import type { Fact } from '@repolore/core'
import { splitWords } from '@repolore/core/internal'
import type { Case, LaidOut } from './cases.ts'
import type { Verdict } from './verdicts.ts'

/** What the labeller made of a statement. Facts that say the same have one id. */
export interface Marked {
  readonly label: string
  readonly id?: string | undefined
  readonly category?: string | undefined
  /** What a reader made of its text. */
  readonly verdict?: Verdict | undefined
}

/** A statement stands for a labelled fact if it has this share of the fact's words, or this many. */
const [ENOUGH_SHARE, ENOUGH_WORDS] = [0.4, 12]

/**
 * Gives a statement the label of those of its lines that hold most of its words. Lines without a label are noise, and
 * a small part of a fact is a scrap.
 */
export const markOf = (
  { text, sources = [] }: Pick<Fact, 'text' | 'sources'>,
  { labels }: Case,
  { root, files }: LaidOut,
): Marked => {
  const { path = '', line = 1, endLine = line } = sources[0] ?? {}
  const file = files.get(resolve(root, path))
  const rows = file?.text.split('\n') ?? []
  const words = new Set(splitWords(text))
  const wordsAt = (first: number, last: number): Set<string> =>
    new Set(splitWords(rows.slice(first - 1, last).join(' ')))
  const held = (others: ReadonlySet<string>): number => [...others].filter((word) => words.has(word)).length
  const [best] = labels
    .filter(([own, first, last]) => own === file?.path && first <= endLine && line <= last)
    .map(([, first, last, label, id, category]) => ({ label, id, category, own: wordsAt(first, last) }))
    .sort((a, b) => held(b.own) - held(a.own))
  if (!best || held(best.own) < ENOUGH_SHARE * held(wordsAt(line, endLine))) return { label: 'noise' }
  const isScrap = best.label === 'keep' && held(best.own) < Math.min(ENOUGH_WORDS, ENOUGH_SHARE * best.own.size)
  return isScrap ? { label: 'scrap' } : { label: best.label, id: best.id, category: best.category }
}
