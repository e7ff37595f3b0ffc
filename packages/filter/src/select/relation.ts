import { contrast } from '@repolore/text/internal'
import type { FactTerms } from './restatement.ts'
import { likeness } from './restatement.ts'
/** How a newer fact stands to an older one. */
export type Relation = 'repeat' | 'correction' | 'unclear' | 'unrelated'

/**
 * Tells a repeat, a correction and an unrelated fact apart. What someone saved on purpose is a repeat only beyond doubt.
 * Other memory restates itself loosely, so there a doubtful pair that is alike enough is one fact.
 */
export const relate = (older: FactTerms, newer: FactTerms): Relation => {
  const found = older.text && newer.text ? contrast(older.text, newer.text) : undefined
  if (found === 'correction') return found
  const isAlike = likeness(older, newer) >= 1
  // Two statements of memory that are this alike were worded in haste, more often than one was meant to correct the other.
  if (!older.isDeliberate && !newer.isDeliberate && older.time && newer.time) return isAlike ? 'repeat' : 'unrelated'
  if (found === 'unclear') return found
  if (!older.isDeliberate && !newer.isDeliberate) return isAlike ? 'repeat' : 'unrelated'
  if (found === 'apart') return 'unrelated'
  if (isAlike) return 'repeat'
  return likeness({ ...older, isDeliberate: false }, { ...newer, isDeliberate: false }) >= 1 ? 'unclear' : 'unrelated'
}

/** Whether one fact was stated after another. A fact from a block has only its day, and so loses a tie. */
export const isLater = (a: FactTerms, b: FactTerms): boolean =>
  a.time !== undefined && b.time !== undefined
    ? a.time > b.time
    : a.day > b.day || (a.day === b.day && a.time !== undefined)
