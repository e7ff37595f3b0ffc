import type { Filter } from '@repolore/core'
import { type Candidate, genreOf } from '@repolore/core/internal'
import { findHiddenText } from '@repolore/redact'
import { findOrder } from './orders/find.ts'

const NAME = 'unsafe'

/** Drops hidden text, and orders that widen what an agent may do. An order that a person saved is flagged instead. */
export const unsafeFilter: Filter<Candidate> = {
  name: NAME,
  run: ({ text, statement, labels, parentProse, memory, flags }, { checkout }) => {
    const said = [labels && `${labels}:`, parentProse, text].filter(Boolean).join(' ')
    const hidden = statement.hidden ?? statement.parent?.hidden ?? findHiddenText(said)
    if (hidden) return { action: 'drop', reason: `it holds ${hidden}` }
    if (/pieces-to-agents:(?:start|end)/i.test(said))
      return { action: 'drop', reason: "it holds one of the block's markers" }

    // A heading or a parent is read with the line, because it may forbid it or give half of the order.
    const order = findOrder(said, checkout)
    if (!order || flags.some(({ filter }) => filter === NAME)) return undefined
    const isSavedByPerson = genreOf(memory) === 'saved-fact' && !memory.citation && !order.hasNoHarmlessOpposite
    return { action: isSavedByPerson ? 'flag' : 'drop', reason: `it would let an agent ${order.allows}` }
  },
}
