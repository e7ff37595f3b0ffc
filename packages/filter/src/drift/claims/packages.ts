// Reads what a line says that the project is built with.

import { isTechnology } from '@repolore/redact/internal'
import { applies, oneOf, type TextRule } from '@repolore/text/internal'
import type { ClaimLine } from '../lines.ts'
import type { Claim, Evidence } from '../model.ts'
import { startOf } from '../position.ts'
import { versionsIn } from './versions.ts'

const USING = oneOf(
  '(?:re)?us(?:es?|ing)',
  '[a-z]+(?:ed|ilt|tten) (?:on|in|by)',
  '(?<!works |compatible )with',
  'via',
  'requires',
  String.raw`(?:stack|framework)\W*:`,
)
const EARLIER_IN_A_LIST = String.raw`(?: [^.;:]{0,60}(?:,| and| \+| with))?`

/** A package is named for many reasons. Only under such a heading, after such words or in a list of names does a line say that it is used. */
export const SIGNS_OF_USE: Readonly<Record<'heading' | 'before' | 'listed', TextRule>> = {
  heading: {
    id: 'stack-heading',
    pattern: /\b(?:stack|technolog(?:y|ies)|dependencies|frameworks?|libraries|built with)\b/i,
    matches: ['Tech Stack', 'Key dependencies'],
    rejects: ['Upgrading', 'Stacking contexts'],
  },
  before: {
    id: 'used',
    pattern: new RegExp(String.raw`\b${USING}${EARLIER_IN_A_LIST}[ *\x60]*$`, 'i'),
    matches: ['The screens use ', 'Dates are formatted with `', 'It is built on Vite and '],
    rejects: ['There is a bug in ', 'It also works with '],
  },
  listed: {
    id: 'listed',
    // It sees the line with an ellipsis in the name's place.
    pattern: /(?:^\s*[-*]|[:|,+/(·—])[ *`]*…[ *`]*(?:$|[|,+/()·—]|[-.] |\.$|(?:with|for|and) )/,
    matches: ['- Frontend: …, Vite', '| `web/` | …/Tailwind components |', '- …'],
    rejects: ['… had no actions.', 'There is a bug in …, so wait.'],
  },
}

const PACKAGE_NAME = /^(?:@[a-z\d][\w.-]*\/)?[a-z][a-z\d-]{2,}$/
const PRODUCT = /(?<![\w@.`-])[A-Za-z][A-Za-z-]{2,}(?![\w`-]|\.\w)/g

const saysUsed = (claim: Claim): boolean => {
  const { at, written } = claim
  const { text, headings, leads } = claim.line
  const before = text.slice(Math.max(0, at - 100), at)
  const after = text.slice(startOf(claim) + written.length)
  // A code span in a list is more often a command, a key or a value.
  const isListed = text[at] !== '`' && applies(SIGNS_OF_USE.listed, `${before}…${after}`)
  return (
    isListed ||
    applies(SIGNS_OF_USE.before, before) ||
    [headings.at(-1) ?? '', ...leads].some((each) => applies(SIGNS_OF_USE.heading, each))
  )
}

/** The packages and versions that a line says are used. */
export const packageClaims = (line: ClaimLine, evidence: Evidence): Array<Claim> => {
  const products = [...line.text.matchAll(PRODUCT)]
    .map(({ 0: text, index }) => ({ text, at: index }))
    // Beside a slash, a word without a capital is a part of a path.
    .filter(({ text, at }) => /^[A-Z]/.test(text) || ![line.text[at - 1], line.text[at + text.length]].includes('/'))
    .filter(({ text }) => isTechnology(text.toLowerCase()))
  const packages = [...line.spans.filter(({ text }) => PACKAGE_NAME.test(text)), ...products].map(
    ({ text, at }): Claim => ({ kind: 'dependency', form: 'word', name: text.toLowerCase(), written: text, at, line }),
  )
  return [...packages, ...versionsIn(line, evidence)].filter(saysUsed)
}
