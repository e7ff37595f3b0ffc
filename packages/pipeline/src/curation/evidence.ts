import { compareText } from '@repolore/core/internal'
import { missingMentions } from '@repolore/filter/internal'
import type { ListedPassage } from '@repolore/judge/internal'
import { createRedactor, stripInvisible } from '@repolore/redact'
import { describeDeparture, findDepartures } from '@repolore/repository/internal'
import { coverage, createTermIndex, type Mention, type Terms, termsOf } from '@repolore/text/internal'
import { Effect } from 'effect'
import type { PlanContext } from '../plan/read.ts'
import type { MemoryPassage } from './passages.ts'

/** Context files up to this many characters are given whole. */
const TOLD_LENGTH = 48_000
const QUOTE_LENGTH = 400
const NAMES = 8
/** Two texts are on one subject from this share of the shorter one's terms. */
const SAME_SUBJECT = 0.45

/** What agents are told already, as paragraphs that may be sent. The block's markers and blank lines change nothing. */
export const toldIn = ({
  checkout,
  project,
}: PlanContext): { whole: string | undefined; paragraphs: Array<string> } => {
  const redactor = createRedactor({ deny: project.deny })
  const lines = redactor
    .redact(stripInvisible(checkout.instructions ?? ''))
    .split(/\r?\n/)
    .filter((line) => /[\p{L}\p{N}]/u.test(line) && !/pieces-to-agents:(?:start|end)/.test(line))
  // One file is often a copy of another.
  const paragraphs = [...new Set(lines.map((line) => line.trimEnd().replace(/(?<=\S) {2,}/g, ' ')))]
  const whole = paragraphs.join('\n')
  return { whole: whole.length <= TOLD_LENGTH ? whole : undefined, paragraphs }
}

const nearestIn = <Item extends { readonly text: string }>(
  items: ReadonlyArray<Item>,
): ((text: string) => Array<Item>) => {
  const index = createTermIndex<{ item: Item; terms: Terms }>()
  for (const item of items) {
    const terms = termsOf(item.text)
    if (terms.size >= 4) index.add({ item, terms }, terms)
  }
  return (text) => {
    const own = termsOf(text)
    return index
      .near(own)
      .flatMap(({ item, terms }) => (Math.max(coverage(own, terms), coverage(terms, own)) >= SAME_SUBJECT ? item : []))
  }
}

/** Gives each passage the evidence that decides hard cases: names that the checkout lacks, later memory, and what is told. */
export const withEvidence = Effect.fn('evidence')(function* (
  passages: ReadonlyArray<MemoryPassage>,
  told: ReturnType<typeof toldIn>,
  { checkout, project }: PlanContext,
): Effect.fn.Return<Array<MemoryPassage & ListedPassage>> {
  const lacked = passages.map(({ parts }) => parts.flatMap(({ text }) => missingMentions(text, checkout)))
  const paths = lacked.flat().filter(({ kind }) => kind === 'path')
  const departures = yield* findDepartures(project.repository, paths, checkout)
  const redactor = createRedactor({ deny: project.deny })
  const describe = (mention: Mention): string => {
    const departure = departures.get(mention)
    return redactor.redact(departure ? `${mention.name} (${describeDeparture(departure)})` : mention.name)
  }
  const nearPassages = nearestIn(passages.toSorted((a, b) => compareText(b.date, a.date)))
  const nearTold = nearestIn(told.whole === undefined ? told.paragraphs.map((text) => ({ text })) : [])
  return passages.map((passage, at) => {
    const names = [...new Set(lacked[at]?.map(describe))].slice(0, NAMES)
    const later = nearPassages(passage.text)
      .filter(({ date }) => date > passage.date)
      .slice(0, 2)
    const evidence = [
      ...(names.length > 0 ? [`Not in the checkout, so gone or else a library's: ${names.join(', ')}`] : []),
      ...later.map(
        ({ id, date, text }) =>
          `Later on this subject, ${id} (${date}): ${text.slice(0, QUOTE_LENGTH / 2).replace(/\s+/g, ' ')}`,
      ),
      ...nearTold(passage.text)
        .slice(0, 3)
        .map(({ text }) => `Agents are told: ${text.slice(0, QUOTE_LENGTH)}`),
    ]
    return { ...passage, evidence }
  })
})
