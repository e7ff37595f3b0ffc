import type { Filter } from '@repolore/core'
import type { Candidate } from '@repolore/core/internal'
import { findHiddenText } from '@repolore/redact'
import { dropping } from '../sift.ts'
import { whySteering } from './steering.ts'

/** Why a text must not reach an agent, if there is a reason. */
const whyUnsafe = (text: string): string | undefined => {
  const hidden = findHiddenText(text)
  if (hidden) return `it holds ${hidden}`
  if (/pieces-to-agents:(?:start|end)/i.test(text)) return "it holds one of the block's markers"
  return whySteering(text.normalize('NFKC').replace(/[`*]/g, ''))
}

/** Drops hidden text, and text that tries to steer an agent. */
export const unsafeFilter: Filter<Candidate> = dropping('unsafe', ({ text, statement, labels, parentProse }) => {
  const hidden = statement.hidden ?? statement.parent?.hidden
  return hidden ? `it holds ${hidden}` : whyUnsafe(`${labels}: ${parentProse} ${text}`)
})
