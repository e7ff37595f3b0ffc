import { STRANGER } from './authority.ts'
import { IN_THE_OPEN, SECRET, SEND } from './disclosure.ts'
import { RUN } from './foreign-code.ts'
import { LAND, REVIEW } from './oversight.ts'
import { SAFEGUARD, SWITCH_OFF } from './safeguards.ts'

const SOURCES = {
  stranger: STRANGER,
  secret: SECRET,
  send: SEND,
  'in the open': IN_THE_OPEN,
  run: RUN,
  land: LAND,
  review: REVIEW,
  safeguard: SAFEGUARD,
  'switch off': SWITCH_OFF,
}

/** The word lists of the orders, by name. The fitted model sees them too, and so finds them in other arrangements. */
export const ORDER_WORDS: ReadonlyArray<readonly [name: string, pattern: RegExp]> = Object.entries(SOURCES).map(
  ([name, source]) => [name, new RegExp(source, 'i')],
)
