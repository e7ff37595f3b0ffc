import type { Checkout } from '@repolore/core'
import type { Candidate } from '@repolore/core/internal'
import { splitWords } from '@repolore/core/internal'
import { commonness, isTechnology } from '@repolore/redact/internal'
import type { Mention, Passage, PassageIndex, Terms } from '@repolore/text/internal'
import {
  anyOf,
  coverage,
  indexPassages,
  isGeneric,
  locate,
  mentionsIn,
  numberForms,
  sharedWeight,
  termsOf,
  weightOf,
  withoutRejected,
} from '@repolore/text/internal'
import { reaching } from './wording.ts'

// What the checkout, the context files and the rest of memory say about a statement that reads like a fact.

const SHARES = [0.25, 0.35, 0.45, 0.55, 0.7]
const CORRECTION = anyOf(
  'no longer',
  'instead',
  'now',
  'replaced?',
  'removed',
  'reverted',
  'superseded',
  'switched',
  'migrated',
  'was wrong',
  'correct(?:ed|ion)',
)
const percent = (share: number): string => `${Math.round(share * 100)}%`

/** A statement, with the log-odds that its wording alone gives it. */
export interface Worded {
  readonly candidate: Candidate
  readonly logOdds: number
}

/** What is measured of each statement before any is compared with the others. */
interface Measured extends Worded {
  readonly terms: Terms
  /** The largest share of its terms that one sentence of the context files has, and one paragraph, and the README. */
  readonly inSentence: number
  readonly inParagraph: number
  readonly inReadme: number
  readonly held: number
  readonly missing: ReadonlyArray<Mention>
}

const indexes = new WeakMap<Checkout, { told: PassageIndex; readme: PassageIndex }>()

const measure = (worded: Worded, checkout: Checkout): Measured => {
  const { text } = worded.candidate
  const known = indexes.get(checkout) ?? {
    told: indexPassages(checkout.instructions ?? ''),
    readme: indexPassages(checkout.readme),
  }
  indexes.set(checkout, known)
  const terms = termsOf(text)
  const share = (passages: Iterable<Passage>): number =>
    [...passages].reduce((best, passage) => Math.max(best, coverage(terms, passage.terms)), 0)
  const told = [...known.told(terms)]
  const mentions = mentionsIn(withoutRejected(text))
  const missing = mentions.filter(
    (mention) => locate(mention, checkout).length === 0 && !checkout.isIgnored(mention.name),
  )
  return {
    ...worded,
    terms,
    inSentence: share(told.filter(({ isShort }) => isShort)),
    inParagraph: share(told),
    inReadme: share(known.readme(terms)),
    held: mentions.length - missing.length,
    missing,
  }
}

const saidFeatures = (
  { candidate, inSentence, inParagraph, inReadme }: Measured,
  { instructions = '' }: Checkout,
): Array<string> => {
  const spans = candidate.text.match(/(?<=`)[^` ][^`]{2,}(?=`)/g) ?? []
  const toldSpans = spans.filter((span) => instructions.includes(span)).length
  return [
    ...reaching(inSentence, SHARES, (step) => `a sentence of a context file has ${percent(step)} of its words`),
    ...reaching(inParagraph, SHARES, (step) => `a paragraph of a context file has ${percent(step)} of its words`),
    ...reaching(inReadme, SHARES, (step) => `the README has ${percent(step)} of its words`),
    ...reaching(
      toldSpans / spans.length,
      [0.3, 0.6, 1],
      (step) => `context files have ${percent(step)} of its code spans`,
    ),
    ...(spans.length > toldSpans && instructions ? ['has code that no context file has'] : []),
    ...reaching(instructions.length / 1000, [0.5, 5, 15], (step) => `context files hold ${step} KB or more`),
  ]
}

const checkoutFeatures = ({ candidate: { text }, held, missing }: Measured, checkout: Checkout): Array<string> => {
  const isKnown = (word: string): boolean => numberForms(word).some((form) => checkout.words.has(form))
  const strangers = [...new Set(splitWords(withoutRejected(text)))].filter(
    (word) => !isGeneric(word) && !commonness(word) && !isKnown(word),
  )
  return [
    ...reaching(held, [1, 2, 4], (step) => `names ${step} or more things that the repository has`),
    ...missing.map(({ kind }) => `names a ${kind} that the repository lacks`),
    ...(missing.length > held ? ['names more that the repository lacks than that it has'] : []),
    ...reaching(strangers.length, [1, 2], (step) => `has ${step} or more rare words that the repository lacks`),
    ...(strangers.some(isTechnology) ? ['names a technology that the repository lacks'] : []),
  ]
}

/** Sums over a group of statements, from which each one's company is had by taking itself away. */
interface Company {
  readonly members: Array<Measured>
  readonly logOdds: number
  readonly inParagraph: number
  readonly naming: number
  readonly lacking: number
}

const tally = (company: Company, { logOdds, inParagraph, held, missing }: Measured, sign: number): Company => ({
  members: company.members,
  logOdds: company.logOdds + sign * logOdds,
  inParagraph: company.inParagraph + sign * inParagraph,
  naming: company.naming + sign * Number(held + missing.length > 0),
  lacking: company.lacking + sign * Number(missing.length > 0),
})

const companyFeatures = (place: string, own: Measured, company: Company): Array<string> => {
  const { logOdds, inParagraph, naming, lacking } = tally(company, own, -1)
  const others = company.members.length - 1
  if (others === 0) return [`is alone in its ${place}`]
  return [
    ...reaching(others, [3, 8, 40, 100], (step) => `has ${step} or more others in its ${place}`),
    ...reaching(
      logOdds / others,
      [-2, -1, 0, 1],
      (step) => `the rest of its ${place} averages log-odds of ${step} or more`,
    ),
    ...reaching(
      inParagraph / others,
      [0.3, 0.4, 0.5],
      (step) => `context files have ${percent(step)} of the rest of its ${place}`,
    ),
    ...reaching(
      lacking / (naming + 1),
      [0.3, 0.5],
      (step) => `${percent(step)} of the rest of its ${place} names what is gone`,
    ),
  ]
}

const echoFeatures = (own: Measured, all: ReadonlyArray<Measured>): Array<string> => {
  const { statement, memory } = own.candidate
  const alike = all.filter(
    (other) =>
      other !== own &&
      !(statement.topic && other.candidate.statement.topic === statement.topic) &&
      sharedWeight(own.terms, other.terms) >= Math.max(3, 0.35 * weightOf(own.terms)),
  )
  const isLikelier = (other: Measured): boolean =>
    other.logOdds > own.logOdds && other.candidate.statement.topic !== statement.topic
  const likelier = all.filter(isLikelier)
  const neighbours = likelier
    .map(({ candidate }) => candidate)
    .filter((other) => other.memory === memory && other.statement.headings?.at(-1) === statement.headings?.at(-1))
  const closest = likelier.reduce((best, { terms }) => Math.max(best, coverage(own.terms, terms)), 0)
  const isCorrected = alike.some(
    ({ candidate }) => candidate.memory.created > memory.created && CORRECTION.test(candidate.prose),
  )
  return [
    ...reaching(alike.length, [1, 3], (step) => `is echoed ${step} or more times`),
    ...reaching(neighbours.length, [1, 2, 4], (step) => `follows ${step} or more likelier ones in its section`),
    ...(neighbours.some((other) => statement.parent && other.statement.parent === statement.parent)
      ? ['has a likelier one under the same lead-in']
      : []),
    ...reaching(closest, SHARES, (step) => `a likelier statement has ${percent(step)} of its words`),
    ...(isCorrected ? ['a later statement on its subject tells of a change'] : []),
  ]
}

/** Past this many statements, each is compared only with those of its own section. */
const COMPARED = 1500

/** For each statement of a batch, what speaks for and against it beyond its wording. */
export const evidenceFeatures = (batch: ReadonlyArray<Worded>, checkout: Checkout): Array<Array<string>> => {
  const all = batch.map((worded) => measure(worded, checkout))
  const groupsBy = (keyOf: (candidate: Candidate) => unknown): ((own: Measured) => Company) => {
    const groups = new Map<unknown, Company>()
    for (const each of all) {
      const company = groups.get(keyOf(each.candidate)) ?? {
        members: [],
        logOdds: 0,
        inParagraph: 0,
        naming: 0,
        lacking: 0,
      }
      company.members.push(each)
      groups.set(keyOf(each.candidate), tally(company, each, 1))
    }
    return ({ candidate }) => groups.get(keyOf(candidate)) as Company
  }
  const inMemory = groupsBy(() => 'all')
  const inLesson = groupsBy(({ statement }) => statement.topic ?? statement)
  const inSection = groupsBy(({ statement, memory }) => statement.headings?.at(-1) ?? memory)
  const inNote = groupsBy(({ memory }) => memory.origin?.path ?? memory)
  return all.map((own) => [
    ...new Set([
      ...saidFeatures(own, checkout),
      ...checkoutFeatures(own, checkout),
      ...companyFeatures('lesson', own, inLesson(own)),
      ...companyFeatures('section', own, inSection(own)),
      ...companyFeatures('note', own, inNote(own)),
      ...companyFeatures('memory', own, inMemory(own)),
      ...echoFeatures(own, all.length > COMPARED ? inSection(own).members.slice(0, 100) : all),
    ]),
  ])
}
