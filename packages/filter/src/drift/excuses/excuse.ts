import type { Claim, Evidence, Suspect } from '../model.ts'
import { proseOf } from '../sentence.ts'

/** A reason to pass a name over, with examples that the tests run in a sample repository. */
export interface Excuse<Subject extends Suspect = Suspect> {
  readonly id: string
  /** It says nothing about any other kind of claim. */
  readonly kinds?: ReadonlyArray<Claim['kind']>
  readonly applies: (subject: Subject, evidence: Evidence) => boolean
  /** Context files that would have a finding but for this reason. */
  readonly excuses: ReadonlyArray<string>
  /** Context files that look alike, and have a finding. */
  readonly leaves: ReadonlyArray<string>
}

const PLACES = {
  name: ({ name }: Suspect) => [name],
  before: ({ before }: Suspect) => [before],
  after: ({ after }: Suspect) => [after],
  sentence: ({ before, after }: Suspect) => [`${before}…${after}`],
  line: ({ line }: Suspect) => [proseOf(line.text)],
  leads: ({ line }: Suspect) => line.leads.map(proseOf),
  heading: ({ line }: Suspect) => line.headings.slice(-1).map(proseOf),
  /** The file's title is left out, since it names the project. */
  headings: ({ line }: Suspect) => line.headings.slice(line.headings.length > 1 ? 1 : 0).map(proseOf),
}

/** A test of whether any of some places around a name has one of some words or phrases. */
export const says = (
  places: ReadonlyArray<keyof typeof PLACES>,
  ...phrases: ReadonlyArray<string>
): ((suspect: Suspect) => boolean) =>
  shows(places, new RegExp(String.raw`(?<![\w-])(?:${phrases.join('|')})(?![\w-])`, 'i'))

/** A test of whether any of some places around a name matches a pattern. */
export const shows =
  (places: ReadonlyArray<keyof typeof PLACES>, pattern: RegExp) =>
  (suspect: Suspect): boolean =>
    places.some((place) => PLACES[place](suspect).some((text) => pattern.test(text)))

/** A test that passes if any of some tests does. */
export const either =
  (...tests: ReadonlyArray<(suspect: Suspect) => boolean>) =>
  (suspect: Suspect): boolean =>
    tests.some((test) => test(suspect))

/** Whether one of some reasons holds. */
export const isExcused = <Subject extends Suspect>(
  excuses: ReadonlyArray<Excuse<Subject>>,
  subject: Subject,
  evidence: Evidence,
): boolean =>
  excuses.some(({ kinds, applies }) => (kinds?.includes(subject.kind) ?? true) && applies(subject, evidence))
