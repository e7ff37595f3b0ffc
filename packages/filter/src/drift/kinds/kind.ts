import type { Case, Claim, Evidence } from '../model.ts'

/** What is wrong with a claim. */
export interface Fault {
  readonly message: string
  /** What it should name, in the form of `Claim.name`. */
  readonly newName?: string | undefined
}

/** One kind of finding, with examples that the tests run in a sample repository. */
export interface DriftKind {
  readonly id: string
  readonly of: Claim['kind']
  /** It shows that the name was real, so no sign that it is made up counts. */
  readonly isProof?: boolean
  readonly examine: (subject: Case, evidence: Evidence) => Fault | undefined
  /** Context files with a finding of this kind. */
  readonly finds: ReadonlyArray<string>
  /** Context files that look alike, and have no finding. */
  readonly passes: ReadonlyArray<string>
}

/** What history says of a name, if it had it. */
export const departure = ({ kind, name, past }: Case): Fault | undefined =>
  past && { message: `The ${kind} ${name} was ${past.story}.`, newName: past.renamedTo }
