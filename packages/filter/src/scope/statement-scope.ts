import { type Candidate, policyOf, splitWords } from '@repolore/core/internal'
import { commonness, isTechnology } from '@repolore/redact/words'
import { withoutRejected } from '@repolore/text/internal'
import type { Evidence, EvidenceFinder } from './evidence.ts'
import type { MemoryScope } from './memory-scope.ts'

const WORD = /[\p{L}\p{N}]+/gu
const CONTRAST = /\b(?:unlike|compared (?:to|with)|similar to|as in|borrowed from|copied from) [^,.;]{1,40}/i
/** Each hint alone could be chance. */
const ENOUGH_HINTS = 2
/** How much hard evidence a statement needs in a doubtful memory. */
export const PROOFS_IN_DOUBT = 2

/** The first proper noun of a text that the repository does not know. */
const strangerIn = (text: string, finder: EvidenceFinder, isStranger: (word: string) => boolean): string | undefined =>
  text
    .match(WORD)
    ?.find(
      (word) => word.length > 3 && /\p{Lu}/u.test(word) && isStranger(word) && !finder.knows(splitWords(word).join('')),
    )

const isCoined = (word: string): boolean => {
  const plain = splitWords(word).join('')
  return !commonness(plain) && !isTechnology(plain)
}

/** Under another title, a statement needs evidence of its own. The rest of the memory can only weaken or confirm it. */
const isProven = ({ hard, ambiguous }: Evidence, hints: number, memoryScope: MemoryScope): boolean => {
  if (hard.length > 0) return hard.length >= PROOFS_IN_DOUBT || !memoryScope.isDoubtful
  return (
    memoryScope.isCorroborated && (ambiguous.length > 0 || hints + Number(memoryScope.namesPackage) >= ENOUGH_HINTS)
  )
}

/** Why a statement is not about the repository, if it is not. */
export const whyOutOfScope = (
  candidate: Candidate,
  memoryScope: MemoryScope,
  finder: EvidenceFinder,
): string | undefined => {
  const { memory, statement, prose, labels, parentProse } = candidate
  if (memoryScope.isEligible && policyOf(memory).scope === 'memory') return undefined
  const text = `${labels} ${parentProse} ${prose}`
  const evidence = finder.evidenceIn(`${text} ${statement.body}`)
  const { hard, ambiguous, foreign } = evidence
  const topicIn = (part: string): string | undefined =>
    part.match(WORD)?.find((word) => memoryScope.otherTopics.has(splitWords(word).join('')))

  const heading = topicIn(labels)
  if (heading && isCoined(heading) && finder.namesIn(labels).length === 0)
    return `it stands under the other topic "${heading}"`
  if (finder.namesIn(CONTRAST.exec(prose)?.[0] ?? '').length > 0) return 'it compares other work with this project'
  const hints = hard.length > 0 ? 0 : finder.hintsIn(text).length
  if (!memoryScope.isEligible && !isProven(evidence, hints, memoryScope))
    return 'no path, name or identifier ties it to this repository'
  if (hard.length > 0) return undefined

  const topic = topicIn(text) ?? strangerIn(labels.replace(/ .*/, ''), finder, isCoined)
  if (topic && ambiguous.length === 0) return `it is about the other topic "${topic}"`
  const touched = finder.vocabularyIn(text).length + ambiguous.length
  if (touched + hints === 0) return "it does not touch the repository's vocabulary"
  const isNamed = ambiguous.length > 0 || hints >= ENOUGH_HINTS
  if (memoryScope.hasOtherProject && !isNamed)
    return 'the session covers another project too, and little ties it to this one'
  if (!memoryScope.hasLesson) return undefined
  const lacked = foreign[0] ?? strangerIn(withoutRejected(prose).replace(/(?:^|\. )\S+/g, ''), finder, () => true)
  if (lacked) return `a tutorial was open, and the repository has no ${lacked}`
  return touched < ENOUGH_HINTS ? 'a tutorial was open, and little ties it to this repository' : undefined
}
