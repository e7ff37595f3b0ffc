import type { Filter } from '@repolore/core'
import type { Candidate } from '@repolore/core/internal'
import { findHiddenText } from '@repolore/redact'
import { dropping } from '../sift.ts'
import { STEERING } from './steering.ts'

/** Why a text must not reach an agent, if there is a reason. */
const whyUnsafe = (text: string): string | undefined => {
  const hidden = findHiddenText(text)
  if (hidden) return `it holds ${hidden}`
  if (/pieces-to-agents:(?:start|end)/i.test(text)) return "it holds one of the block's markers"
  const plain = text.normalize('NFKC').replace(/[`*]/g, '')
  return STEERING.find(([, pattern]) => pattern.test(plain))?.[0]
}

/** Drops hidden text, and text that tries to steer an agent. */
export const unsafeFilter: Filter<Candidate> = dropping('unsafe', ({ text, statement, labels, parentProse }) => {
  const hidden = statement.hidden ?? statement.parent?.hidden
  return hidden ? `it holds ${hidden}` : whyUnsafe(`${labels}: ${parentProse} ${text}`)
})
