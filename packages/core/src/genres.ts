import type { Genre, Memory, Trait } from './model.ts'

/** How the memories of one genre are treated. */
export interface GenrePolicy {
  /**
   * What must be about the repository. With `memory`, a title or a filing admits all its statements. A recorder sees
   * the whole screen, so there each `statement` must show that it belongs.
   */
  readonly scope: 'memory' | 'statement'
  /** Whether the default window applies. A window that the user gives applies to every genre. */
  readonly hasWindow: boolean
  /** What the built-in judge adds to a statement's log-odds, trading precision for recall. `certain` overrules any judge. */
  readonly prior: number | 'certain'
}

const POLICIES: Readonly<Record<Genre, GenrePolicy>> = {
  summary: { scope: 'statement', hasWindow: true, prior: 0.25 },
  note: { scope: 'memory', hasWindow: true, prior: 0.7 },
  'agent-note': { scope: 'memory', hasWindow: false, prior: 0.7 },
  'decision-record': { scope: 'memory', hasWindow: false, prior: 0.7 },
  'saved-fact': { scope: 'memory', hasWindow: false, prior: 'certain' },
  // What a person typed to an agent goes to a curator alone, so no judge ever uses this prior.
  prompt: { scope: 'memory', hasWindow: false, prior: 0 },
}

/** A memory's genre. */
export const genreOf = ({ genre = 'note' }: Pick<Memory, 'genre'>): Genre => genre

/** How a memory is treated. */
export const policyOf = (memory: Pick<Memory, 'genre' | 'belongs'>): GenrePolicy => {
  const policy = POLICIES[genreOf(memory)]
  return memory.belongs ? { ...policy, hasWindow: false } : policy
}

const DOUBTS: Readonly<Partial<Record<Trait, string>>> = {
  proposed: 'its decision record is only proposed',
  rejected: 'its decision record was rejected',
  'unknown-status': 'the status of its decision record is not understood',
}

/** Why a memory's statements must not be taken for decisions, if it is a record that is not known to be in force. */
export const whyNotInForce = ({ traits = [] }: Pick<Memory, 'traits'>): string | undefined =>
  traits.map((trait) => DOUBTS[trait]).find(Boolean)
