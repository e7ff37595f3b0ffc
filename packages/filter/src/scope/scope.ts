import { type Checkout, type Filter, type Memory, splitWords } from '@repolore/core'
import { commonness, isTechnology } from '@repolore/redact/names'
import type { Candidate } from '../candidate.ts'
import { dropping } from '../sieve.ts'
import { withoutRejected } from '../text/clauses.ts'
import { locate, mentionsIn } from '../text/mentions.ts'
import { isGeneric } from '../text/terms.ts'
import { createWitness } from './evidence.ts'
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

  const lackedTool = (prose: string): string | undefined =>
    withoutRejected(prose)
      .match(/[\p{L}\p{N}]*\p{Lu}[\p{L}\p{N}]+/gu)
      ?.find((word) => {
        const plain = splitWords(word).join('')
        return (isTechnology(plain) || !commonness(plain)) && !witness.knows(plain) && !/^.{1,3}$/.test(word)
      })

  const object = ({ memory, statement, prose, labels, parentProse }: Candidate): string | undefined => {
    const session = sessionOf(memory)
    if (session.isEligible && memory.onPurpose) return undefined
    if (strict && !session.isEligible) return 'its title does not name the project'

    const text = `${labels} ${parentProse} ${prose}`
    const { hard, ambiguous, foreign } = witness.evidenceIn(`${text} ${statement.body}`)
    const topic = (text.match(/[\p{L}\p{N}]+/gu) ?? []).find((word) =>
      session.otherTopics.has(splitWords(word).join('')),
    )
    const otherProject =
      topic && !commonness(topic.toLowerCase()) && !isTechnology(topic.toLowerCase()) && labels.includes(topic)
    if (otherProject && witness.namesIn(labels).length === 0) return `it stands under the other topic "${topic}"`
    if (hard.length > 0 && !(session.isElsewhere && !session.isEligible && hard.length < 2)) return undefined

    const isNamed = ambiguous.length > 0 && (session.isCorroborated || session.isEligible)
    if (!session.isEligible && !isNamed) return 'no path, name or identifier ties it to this repository'
    if (topic && !isNamed) return `it is about the other topic "${topic}"`
    const touched =
      witness.vocabularyIn(text).length +
      ambiguous.length +
      mentionsIn(text).filter((mention) => locate(mention, checkout).length > 0).length
    if (touched === 0) return "it does not touch the repository's vocabulary"
    if (!session.hasLesson) return undefined
    const lacked = foreign[0] ?? lackedTool(prose)
    if (lacked) return `a tutorial was open, and the repository has no ${lacked}`
    return touched < 2 ? 'a tutorial was open, and little ties it to this repository' : undefined
  }

  return {
    isEligible: (memory) => isTitled(memory) && sessionOf(memory).isEligible,
    mayMatter: (memory) => isTitled(memory) || (!strict && witness.evidenceIn(memory.body).hard.length > 0),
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
