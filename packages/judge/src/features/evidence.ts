import type { Checkout } from '@repolore/core'
import type { Candidate } from '@repolore/core/internal'
import { splitWords } from '@repolore/core/internal'
import { commonness, isTechnology } from '@repolore/redact/internal'
import {
  affirmedMentions,
  applies,
  CHANGE,
  coverage,
  createTermIndex,
  indexSentenceRuns,
  isGeneric,
  locate,
  type Mention,
  numberForms,
  type SentenceRun,
  type SentenceRunIndex,
  sharedWeight,
  type Terms,
  weightOf,
} from '@repolore/text/internal'
import { feature, reaching } from './catalogue.ts'

// What the checkout, the context files and the rest of memory say about a statement that reads like a fact.

/** In percent. */
const SHARES = [25, 35, 45, 55, 70]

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

/** What agents read anyway. */
interface Told {
  readonly instructions: SentenceRunIndex
  readonly readme: SentenceRunIndex
}

const measure = (worded: Worded, checkout: Checkout, { instructions, readme }: Told): Measured => {
  const { analysis } = worded.candidate
  const { terms } = analysis
  const share = (runs: Iterable<SentenceRun>): number =>
    [...runs].reduce((best, run) => Math.max(best, coverage(terms, run.terms)), 0)
  const told = [...instructions(terms)]
  const mentions = affirmedMentions(analysis)
  const missing = mentions.filter(
    (mention) => locate(mention, checkout).length === 0 && !checkout.isIgnored(mention.name),
  )
  return {
    ...worded,
    terms,
    inSentence: share(told.filter(({ isShort }) => isShort)),
    inParagraph: share(told),
    inReadme: share(readme(terms)),
    held: mentions.length - missing.length,
    missing,
  }
}

const saidFeatures = (
  { candidate, inSentence, inParagraph, inReadme }: Measured,
  { instructions = '' }: Checkout,
): Array<string> => {
  const spans = candidate.analysis.words.flatMap(({ kind, text }) => (kind === 'code' && text.length > 2 ? text : []))
  const toldSpans = spans.filter((span) => instructions.includes(span)).length
  return [
    ...reaching(100 * inSentence, SHARES, 'told.sentence'),
    ...reaching(100 * inParagraph, SHARES, 'told.paragraph'),
    ...reaching(100 * inReadme, SHARES, 'told.readme'),
    ...reaching((100 * toldSpans) / spans.length, [30, 60, 100], 'told.spans'),
    ...(spans.length > toldSpans && instructions ? [feature('told.new-code')] : []),
    ...reaching(instructions.length / 1000, [0.5, 5, 15], 'told.size'),
  ]
}

const checkoutFeatures = ({ candidate, held, missing }: Measured, checkout: Checkout): Array<string> => {
  const isKnown = (word: string): boolean => numberForms(word).some((form) => checkout.words.has(form))
  const strangers = [...new Set(splitWords(candidate.analysis.affirmed))].filter(
    (word) => !isGeneric(word) && !commonness(word) && !isKnown(word),
  )
  return [
    ...reaching(held, [1, 2, 4], 'checkout.held'),
    ...missing.map(({ kind }) => feature('checkout.lacked', kind)),
    ...(missing.length > held ? [feature('checkout.mostly-lacked')] : []),
    ...reaching(strangers.length, [1, 2], 'checkout.rare-words'),
    ...(strangers.some(isTechnology) ? [feature('checkout.technology')] : []),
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
  if (others === 0) return [feature('company.alone', place)]
  return [
    ...reaching(others, [3, 8, 40, 100], 'company.size', place),
    ...reaching(logOdds / others, [-2, -1, 0, 1], 'company.odds', place),
    ...reaching((100 * inParagraph) / others, [30, 40, 50], 'company.told', place),
    ...reaching((100 * lacking) / (naming + 1), [30, 50], 'company.gone', place),
  ]
}

/** A statement is set against this many others of its section. */
const NEIGHBOURS = 100

/** `near` are the statements that share most terms with it. Comparing it with all would be quadratic. */
const echoFeatures = (own: Measured, near: ReadonlyArray<Measured>, section: Company): Array<string> => {
  const { statement, memory } = own.candidate
  const alike = near.filter(
    (other) =>
      other !== own &&
      !(statement.topic && other.candidate.statement.topic === statement.topic) &&
      sharedWeight(own.terms, other.terms) >= Math.max(3, 0.35 * weightOf(own.terms)),
  )
  const isLikelier = (other: Measured): boolean =>
    other.logOdds > own.logOdds && other.candidate.statement.topic !== statement.topic
  const neighbours = section.members
    .slice(0, NEIGHBOURS)
    .filter(isLikelier)
    .map(({ candidate }) => candidate)
  const closest = Math.max(0, ...near.filter(isLikelier).map(({ terms }) => coverage(own.terms, terms)))
  const isCorrected = alike.some(
    ({ candidate }) => candidate.memory.created > memory.created && applies(CHANGE, candidate.prose),
  )
  return [
    ...reaching(alike.length, [1, 3], 'echo.count'),
    ...reaching(neighbours.length, [1, 2, 4], 'echo.likelier'),
    ...(neighbours.some((other) => statement.parent && other.statement.parent === statement.parent)
      ? [feature('echo.sibling')]
      : []),
    ...reaching(100 * closest, SHARES, 'echo.covered'),
    ...(isCorrected ? [feature('echo.changed')] : []),
  ]
}

/** For each statement of a batch, what speaks for and against it beyond its wording. */
export const evidenceFeatures = (batch: ReadonlyArray<Worded>, checkout: Checkout): Array<Array<string>> => {
  if (batch.length === 0) return []
  const told = {
    instructions: indexSentenceRuns(checkout.instructions ?? ''),
    readme: indexSentenceRuns(checkout.readme),
  }
  const all = batch.map((worded) => measure(worded, checkout, told))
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
  const byTerms = createTermIndex<Measured>()
  for (const each of all) byTerms.add(each, each.terms)
  return all.map((own) => [
    ...new Set([
      ...saidFeatures(own, checkout),
      ...checkoutFeatures(own, checkout),
      ...companyFeatures('lesson', own, inLesson(own)),
      ...companyFeatures('section', own, inSection(own)),
      ...companyFeatures('note', own, inNote(own)),
      ...companyFeatures('memory', own, inMemory(own)),
      ...echoFeatures(own, byTerms.near(own.terms), inSection(own)),
    ]),
  ])
}
