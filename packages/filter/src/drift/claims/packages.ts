// Reads what a line says that the project is built with.

import { isTechnology } from '@repolore/redact/internal'
import { applies, oneOf, type TextRule } from '@repolore/text/internal'
import type { ClaimLine } from '../lines.ts'
import type { Claim, Evidence } from '../model.ts'

const USING = oneOf(
  'us(?:es?|ing)',
  '[a-z]+(?:ed|ilt|tten) (?:with|on|in|by)',
  'via',
  String.raw`(?:stack|framework)\W*:`,
)
const EARLIER_IN_A_LIST = String.raw`(?: [^.;:]{0,60}(?:,| and| \+| with))?`

/** A package is named for many reasons. Only under such a heading, or after such words, does a line say that it is used. */
export const SIGNS_OF_USE: Readonly<Record<'heading' | 'before', TextRule>> = {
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
}

const PACKAGE_NAME = /^(?:@[a-z\d][\w.-]*\/)?[a-z][a-z\d-]{2,}$/
const PRODUCT = /(?<![\w@/.`-])[A-Za-z][A-Za-z-]{2,}(?![\w/`-]|\.\w)/g
const ONE_OR_TWO_WORDS = String.raw`[A-Za-z@][\w@/.-]*(?: [A-Z]\w*)?`
/** A number that is not the least of some versions, and that is no part of a word or a range. */
const VERSION = String.raw`[v^~]?\d{1,2}(?:\.[\dx]+)*(?![\w+%/-]|\.\d| or | and (?:up|later|above))`
/** It only looks ahead, so that both "Use React 18" and "React 18" are tried. */
const VERSIONED = new RegExp(String.raw`(?<![\w@/.-])(?=((${ONE_OR_TWO_WORDS})[*\x60]* \(?${VERSION}))`, 'g')

/** Packages that go by another name in prose. */
const PACKAGE_BY_NAME: ReadonlyMap<string, string> = new Map([
  ['angular', '@angular/core'],
  ['nestjs', '@nestjs/core'],
  ['sveltekit', '@sveltejs/kit'],
  ['tailwind', 'tailwindcss'],
])

const saysUsed = ({ text, headings, leads }: ClaimLine, at: number): boolean =>
  [headings.at(-1) ?? '', ...leads].some((each) => applies(SIGNS_OF_USE.heading, each)) ||
  applies(SIGNS_OF_USE.before, text.slice(Math.max(0, at - 100), at))

/** The declared package that prose means by "Next.js", "Tailwind CSS" or "React Router". */
const packageCalled = (words: string, { ranges }: Evidence): string | undefined => {
  const lower = words.toLowerCase()
  const spellings = [lower, lower.replace(/\.js$/, ''), lower.replace(' ', '-'), lower.replace(' ', '')]
  return [...spellings, PACKAGE_BY_NAME.get(lower)].find((name) => name && ranges.has(name))
}

/** The major version that a version's claim states. */
export const statedMajor = ({ written }: Claim): string => /(\d+)(?:\.[\dx]+)*$/.exec(written)?.[1] ?? ''

/** The versions that a line gives for declared packages. */
export const versionsIn = (line: ClaimLine, evidence: Evidence): Array<Claim> =>
  [...line.text.matchAll(VERSIONED)].flatMap(({ 1: written = '', 2: words = '', index }): Array<Claim> => {
    // "Testing Library 14" and "Vue Router 4" are about no package called `library` or `router`.
    const isLastOfAName = /\b(?!Us(?:es?|ing) )[A-Z]\w* $/.test(line.text.slice(Math.max(0, index - 30), index))
    const name = isLastOfAName ? undefined : packageCalled(words, evidence)
    return name ? [{ kind: 'version', form: 'word', name, written, at: index, line }] : []
  })

/** The packages and versions that a line says are used. */
export const packageClaims = (line: ClaimLine, evidence: Evidence): Array<Claim> => {
  const products = [...line.text.matchAll(PRODUCT)]
    .map(({ 0: text, index }) => ({ text, at: index }))
    .filter(({ text }) => isTechnology(text.toLowerCase()))
  const packages = [...line.spans.filter(({ text }) => PACKAGE_NAME.test(text)), ...products].map(
    ({ text, at }): Claim => ({ kind: 'dependency', form: 'word', name: text.toLowerCase(), written: text, at, line }),
  )
  return [...packages, ...versionsIn(line, evidence)].filter(({ at }) => saysUsed(line, at))
}
