import type { Checkout, Filter } from '@repolore/core'
import type { Candidate } from '../candidate.ts'
import { dropping } from '../sieve.ts'
import type { SectionKind } from '../statements/sections.ts'
import { isEnglish } from '../text/terms.ts'
import { categorise } from './category.ts'
import { PLACEHOLDER } from './cues.ts'
import { askAboutBehaviour, readOpening } from './grammar.ts'
import { BEHAVIOUR, KEEP, NEAR, SIGNALS, type Signal, type Subject } from './signals.ts'

const BARREN: Partial<Record<SectionKind, string>> = {
  resources: 'it is in a list of resources',
  todo: 'it is work not yet done',
}

/** Drops what stands where nothing durable does. It is cheap, so it runs before anything is weighed. */
export const sectionFilter: Filter<Candidate> = dropping('section', ({ statement, memory, prose }) => {
  if (statement.isUnticked) return BARREN.todo
  if (!memory.onPurpose && (statement.isParagraph || statement.section === 'overview'))
    return "it is a summary's overview"
  if (!memory.onPurpose && statement.section === 'other' && !statement.body.includes(' ')) return BARREN.resources
  return PLACEHOLDER.test(prose) ? 'it is a placeholder' : BARREN[statement.section]
})

const strengthOf = (signals: ReadonlyArray<Pick<Signal, 'weight'>>): number =>
  signals.reduce((sum, { weight }) => sum + weight, 0)

const subjectOf = (candidate: Candidate, checkout: Checkout): Subject => {
  const { prose, memory } = candidate
  const english = isEnglish(prose)
  return {
    ...candidate,
    checkout,
    isEnglish: english,
    opening: english ? readOpening(prose, memory.onPurpose) : { form: 'claim' },
    words: english ? prose.replace(/`[^`]*`/g, 'X') : '',
  }
}

/** Weighs all but the last signal, on which the tagger may work meanwhile. The function that it gives finishes. */
const startWeighing = (candidate: Candidate, subject: Subject): (() => Candidate) => {
  const held = SIGNALS.filter(({ holds }) => holds(subject))
  const mayTip = subject.isEnglish && strengthOf([...held, BEHAVIOUR]) >= NEAR
  const describesBehaviour = mayTip ? askAboutBehaviour(subject.prose) : undefined
  const category = categorise(subject)
  return () => {
    const all = describesBehaviour?.() ? [...held, BEHAVIOUR] : held
    const signals = all.map(({ name, weight }) => `${name} ${weight > 0 ? '+' : ''}${weight}`)
    return { ...candidate, strength: strengthOf(all), signals, category }
  }
}

/** Gives a statement its strength and its category. */
export const assess = (candidate: Candidate, checkout: Checkout): Candidate =>
  startWeighing(candidate, subjectOf(candidate, checkout))()

/** The same for many. It goes step by step through them all, so that after `preloadTagger` two threads are busy. */
export const assessAll = (candidates: ReadonlyArray<Candidate>, checkout: Checkout): Array<Candidate> =>
  candidates
    .map((candidate) => ({ candidate, subject: subjectOf(candidate, checkout) }))
    .map(({ candidate, subject }) => startWeighing(candidate, subject))
    .map((finish) => finish())

/** Whether a statement is strong enough to be a fact, and not only a near miss. */
export const isStrong = ({ strength }: Candidate): boolean => strength >= KEEP

/** Why the judge does not keep a statement. */
export const weakness = ({ strength, signals }: Candidate): string =>
  `too weak, ${strength} of ${KEEP}: ${signals.join(', ') || 'no signal'}`

/** Drops what is too weak even to be a near miss. */
export const judgeFilter: Filter<Candidate> = dropping('judge', (candidate) =>
  candidate.strength < NEAR ? weakness(candidate) : undefined,
)
