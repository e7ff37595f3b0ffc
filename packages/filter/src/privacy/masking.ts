// No list of formats knows every secret. But a value that the team meant to share is in the checkout already, so a
// token that looks random and that no tracked file holds is masked, with or without a cue.

import type { Checkout } from '@repolore/core'
import { createRedactor, type Finding, type Redactor } from '@repolore/redact'
import { randomTokensIn } from '@repolore/redact/internal'
import { findMadeUpPasswords } from './passwords.ts'

/** What a project's text passes on its way to a block, a curator or an agent. */
export interface ProjectRedactor extends Pick<Redactor, 'find'> {
  /** Masks what `find` finds by the rules and the deny-list, and also unknown tokens and passwords. */
  readonly redact: (text: string) => string
  /** The tokens that look random, and that the checkout does not vouch for. */
  readonly findUnknownTokens: (text: string) => Array<Finding>
}

/** What stands before the commit or the digest that pins another project, as in `actions/checkout@…`. */
const PIN = /(?:\w\/[\w.-]+@|@sha256:)$/
const WORD_CHARACTER = /[\w-]/

/** The whole identifier or file name around a token, such as `3f2a9c1b7e44_add_users`. */
const wordAround = (text: string, start: number, end: number): string => {
  let [from, to] = [start, end]
  while (from > 0 && WORD_CHARACTER.test(text.charAt(from - 1))) from--
  while (to < text.length && WORD_CHARACTER.test(text.charAt(to))) to++
  return text.slice(from, to)
}

/** Makes a project's redactor. */
export const createProjectRedactor = (checkout: Checkout, deny: ReadonlyArray<string>): ProjectRedactor => {
  const byRules = createRedactor({ deny })
  const findUnknownTokens = (text: string): Array<Finding> =>
    randomTokensIn(text)
      .filter(
        ({ value, start }) =>
          !(/^[\da-f]{40,64}$/.test(value) && PIN.test(text.slice(Math.max(0, start - 100), start))),
      )
      .filter(
        ({ value, start, end }) => ![value, wordAround(text, start, end)].some((each) => checkout.vouchesFor?.(each)),
      )
      .map(({ start, end }) => ({ start, end, kind: 'secret', rule: 'unknown-token' }))
  return {
    find: byRules.find,
    findUnknownTokens,
    redact: (text) => byRules.redact(text, [...findUnknownTokens(text), ...findMadeUpPasswords(text, checkout)]),
  }
}
