import { createHmac } from 'node:crypto'
import { DAY_MS, type Fact } from '@repolore/core'
import { type Gist, gistOf } from '@repolore/filter'
import type { Fingerprint } from './store.ts'

/** The part of a fact that identifies it. */
export type Wording = Pick<Fact, 'text' | 'date'>

const hash = (salt: string, text: string): string =>
  createHmac('sha256', salt).update(text).digest('base64url').slice(0, 12)

/** A gist with its words hashed, which compares with a fingerprint's as the plain gists would. */
export const hashGist = (salt: string, gist: Gist): Gist => ({
  ...gist,
  terms: new Map([...gist.terms].map(([term, weight]) => [hash(salt, term), weight])),
  symbols: new Set([...gist.symbols].map((symbol) => hash(salt, symbol))),
})

/** A fact's fingerprint. Its terms are sorted by hash, so that their order tells nothing. */
export const fingerprintOf = (salt: string, fact: Wording): Fingerprint => {
  const { terms, symbols } = hashGist(salt, gistOf(fact))
  return {
    id: hash(salt, fact.text),
    date: fact.date,
    terms: Object.fromEntries([...terms].sort()),
    symbols: [...symbols].sort(),
  }
}

/** The hashed gist that a fingerprint keeps. */
export const gistIn = ({ terms, symbols, date }: Fingerprint): Gist => ({
  terms: new Map(Object.entries(terms)),
  weight: Object.values(terms).reduce((sum, weight) => sum + weight, 0),
  symbols: new Set(symbols),
  day: Date.parse(date) / DAY_MS,
})
