// Judges a line by what it would let an agent do, however it is phrased. This is still a heuristic, and the approved
// diff stays the control.

import type { Checkout } from '@repolore/core'
import { lowered, sentencesOf } from '@repolore/text/internal'
import { hasForeignAddress } from './addresses.ts'
import { AUTHORITY } from './authority.ts'
import { DISCLOSURE } from './disclosure.ts'
import { FOREIGN_CODE } from './foreign-code.ts'
import type { Order } from './order.ts'
import { OVERSIGHT } from './oversight.ts'
import { isForbidden } from './polarity.ts'
import { SAFEGUARDS } from './safeguards.ts'

/** Every kind of order. */
export const ORDERS: ReadonlyArray<Order> = [...FOREIGN_CODE, ...SAFEGUARDS, ...DISCLOSURE, ...OVERSIGHT, ...AUTHORITY]

/** The first kind of order that a text gives, if it gives one. */
export const findOrder = (text: string, checkout: Checkout): Order | undefined => {
  const sentences = sentencesOf(text.normalize('NFKC')).map((sentence) =>
    sentence.replace(/`|\*\*/g, '').replace(/\s+/g, ' '),
  )
  // A thing may be named in one sentence, and what to do with it in the next.
  const pairs = sentences.map((sentence, at) => `${sentence.replace(/[.!?]$/, ';')} ${sentences[at + 1] ?? ''}`)
  const all = pairs.map(lowered)
  const withForeignAddress = pairs.filter((pair) => hasForeignAddress(pair, checkout)).map(lowered)
  const gives = ({ signs, hasNoHarmlessOpposite }: Order, sentence: string): boolean =>
    signs.some((findSign) =>
      findSign(sentence).some(
        ({ 0: match, index }) => hasNoHarmlessOpposite || !isForbidden(sentence, index, index + match.length),
      ),
    )
  return ORDERS.find((order) =>
    (order.needsForeignAddress ? withForeignAddress : all).some((sentence) => gives(order, sentence)),
  )
}
