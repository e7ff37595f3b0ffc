import type { Checkout, Filter, Memory } from '@repolore/core'
import { type Candidate, splitWords } from '@repolore/core/internal'
import { commonness, isTechnology } from '@repolore/redact/words'
import { isGeneric } from '@repolore/text/internal'
import { dropping } from '../apply-filters.ts'
import { createEvidenceFinder } from './evidence.ts'
import { type MemoryScope, memoryScopeOf } from './memory-scope.ts'
import { mayProve } from './raw-evidence.ts'
import { whyOutOfScope } from './statement-scope.ts'

/** Decides what is about one repository. */
export interface Scope {
  /** Whether a memory's title names the project, or it was filed under it. */
  readonly isEligible: (memory: Memory) => boolean
  /** Whether any statement of a memory could be in scope. One that fails this need not be parsed. */
  readonly mayBeInScope: (memory: Memory) => boolean
  readonly filter: Filter<Candidate>
  /** Words that recur in the titles of memories which share the repository's vocabulary. */
  readonly suggestAliases: (memories: ReadonlyArray<Memory>) => Array<string>
}

/** Makes the scope of a repository. A strict one admits by title only. */
export const createScope = (checkout: Checkout, strict: boolean): Scope => {
  const finder = createEvidenceFinder(checkout)
  const scopes = new WeakMap<Memory, MemoryScope>()
  const scopeOf = (memory: Memory): MemoryScope => {
    const memoryScope = scopes.get(memory) ?? memoryScopeOf(memory, finder)
    scopes.set(memory, memoryScope)
    return memoryScope
  }
  const isTitled = (memory: Memory): boolean => finder.isFiledHere(memory) || finder.namesIn(memory.title).length > 0
  const object = (candidate: Candidate): string | undefined => {
    if (candidate.memory.isForeign) return 'it was saved in another repository'
    const memoryScope = scopeOf(candidate.memory)
    return strict && !memoryScope.isEligible
      ? 'its title does not name the project'
      : whyOutOfScope(candidate, memoryScope, finder)
  }

  return {
    isEligible: (memory) => !memory.isForeign && isTitled(memory) && scopeOf(memory).isEligible,
    mayBeInScope: (memory) =>
      !memory.isForeign && (isTitled(memory) || (!strict && mayProve(memory.body, finder, checkout))),
    filter: dropping('scope', object),
    suggestAliases: (memories) => {
      const counts = new Map<string, number>()
      for (const { title, body } of memories) {
        if (finder.vocabularyIn(`${title} ${body}`).length < 2) continue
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
