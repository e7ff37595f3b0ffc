import { createHash } from 'node:crypto'

/** A short name for a fact or a passage that depends on its text alone. The journal stores these, so it never changes. */
export const idOf = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 10)
