import type { Phrases } from '@repolore/text/internal'

/** One subject that does not belong in a shared file, with examples that the tests run. */
export interface PrivateSubject {
  readonly subject: string
  /** Phrases that are rare in talk about code, and so show the subject by themselves. */
  readonly alone: Phrases
  /** Phrases that show it only where a person is spoken of: a worker is fired too, and a check is about health. */
  readonly ofPerson?: Phrases
  readonly matches: ReadonlyArray<string>
  readonly rejects: ReadonlyArray<string>
}
