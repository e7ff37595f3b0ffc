import { createHmac } from 'node:crypto'
import type { Fact } from '@repolore/core'
import type { Outline } from '@repolore/filter/internal'
import { storedSymbolsOf } from './format-1/symbols.ts'
import { storedTermsOf } from './format-1/terms.ts'
import type { Fingerprint } from './store.ts'

/** The part of a fact that identifies it. */
export type Wording = Pick<Fact, 'text' | 'date'>

const hash = (salt: string, text: string): string =>
  createHmac('sha256', salt).update(text).digest('base64url').slice(0, 12)

/** Whether a text is negated, and its numbers and code spans in their order. It is stored, so it never changes. */
const storedStanceOf = (text: string): string =>
  [/\b(?:never|not|no)\b|n['’]t\b/i.test(text), ...(text.match(/`[^`]+`|\d+/g) ?? [])].join(' ')

/** The id of a fact's fingerprint, which only the very same words have. */
export const storedIdOf = (salt: string, { text }: Pick<Wording, 'text'>): string => hash(salt, text)

/** A fact's fingerprint. Its terms are sorted by hash, so that their order tells nothing. */
export const fingerprintOf = (salt: string, { text, date }: Wording): Fingerprint => ({
  id: storedIdOf(salt, { text }),
  date,
  terms: Object.fromEntries([...storedTermsOf(text)].map(([term, weight]) => [hash(salt, term), weight]).sort()),
  symbols: [...storedSymbolsOf(text)].map((symbol) => hash(salt, symbol)).sort(),
  stance: hash(salt, storedStanceOf(text)),
})

/** A fingerprint that holds back one wording, and none of its restatements. */
export const exactly = ({ id, date }: Fingerprint): Fingerprint => ({ id, date, terms: {}, symbols: [] })

/** What a fingerprint is compared by. Two of them compare as their texts would. */
export const outlineIn = ({ terms, symbols, date }: Fingerprint): Outline => ({
  terms: new Map(Object.entries(terms)),
  names: new Set(symbols),
  date,
})
