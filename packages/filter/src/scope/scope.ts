import { type Checkout, type Filter, type Memory, splitWords } from '@repolore/core'
import { commonness, isTechnology } from '@repolore/redact/words'
import type { Candidate } from '../candidate.ts'
import { dropping } from '../sieve.ts'
import { isGeneric } from '../text/terms.ts'
import { createWitness } from './evidence.ts'
import { mayProve } from './glance.ts'
import { whyOutOfScope } from './objection.ts'
import { readSession, type Session } from './session.ts'

/** Decides what is about one repository. */
export interface Scope {
  /** Whether a memory's title names the project, or it was filed under it. */
  readonly isEligible: (memory: Memory) => boolean
  /** Whether any statement of a memory could be in scope. One that fails this need not be parsed. */
  readonly mayMatter: (memory: Memory) => boolean
  readonly filter: Filter<Candidate>
  /** Words that recur in the titles of memories which share the repository's vocabulary. */
  readonly suggestAliases: (memories: ReadonlyArray<Memory>) => Array<string>
}

/** Makes the scope of a repository. A strict one admits by title only. */
export const createScope = (checkout: Checkout, strict: boolean): Scope => {
  const witness = createWitness(checkout)
  const sessions = new WeakMap<Memory, Session>()
  const sessionOf = (memory: Memory): Session => {
    const session = sessions.get(memory) ?? readSession(memory, witness)
    sessions.set(memory, session)
    return session
  }
  const isTitled = (memory: Memory): boolean => witness.isFiledHere(memory) || witness.namesIn(memory.title).length > 0
  const object = (candidate: Candidate): string | undefined => {
    const session = sessionOf(candidate.memory)
    return strict && !session.isEligible
      ? 'its title does not name the project'
      : whyOutOfScope(candidate, session, witness)
  }

  return {
    isEligible: (memory) => isTitled(memory) && sessionOf(memory).isEligible,
    mayMatter: (memory) => isTitled(memory) || (!strict && mayProve(memory.body, witness, checkout)),
    filter: dropping('scope', object),
    suggestAliases: (memories) => {
      const counts = new Map<string, number>()
      for (const { title, body } of memories) {
        if (witness.vocabularyIn(`${title} ${body}`).length < 2) continue
        const word = /^[\p{L}\p{N}-]+/u.exec(title)?.[0] ?? ''
        const plain = splitWords(word).join('')
        if (!isGeneric(plain) && !isTechnology(plain))
          counts.set(word, (counts.get(word) ?? 0) + (commonness(plain) ? 0.5 : 1))
      }
      return [...counts]
        .filter(([, count]) => count >= 1)
        .sort((a, b) => b[1] - a[1])
        .slice(0, 3)
        .map(([word]) => word)
    },
  }
}
