import { splitWords } from '@repolore/core'
import { commonness, isTechnology } from '@repolore/redact/words'
import type { Candidate } from '../candidate.ts'
import { withoutRejected } from '../text/clauses.ts'
import type { Evidence, Witness } from './evidence.ts'
import type { Session } from './session.ts'

const WORD = /[\p{L}\p{N}]+/gu
const CONTRAST = /\b(?:unlike|compared (?:to|with)|similar to|as in|borrowed from|copied from) [^,.;]{1,40}/i
/** Each hint alone could be chance. */
const ENOUGH_HINTS = 2
/** How much hard evidence a statement needs in a doubtful session. */
export const PROOFS_IN_DOUBT = 2

/** The first proper noun of a text that the repository does not know. */
const strangerIn = (text: string, witness: Witness, isStranger: (word: string) => boolean): string | undefined =>
  text
    .match(WORD)
    ?.find(
      (word) =>
        word.length > 3 && /\p{Lu}/u.test(word) && isStranger(word) && !witness.knows(splitWords(word).join('')),
    )

const isCoined = (word: string): boolean => {
  const plain = splitWords(word).join('')
  return !commonness(plain) && !isTechnology(plain)
}

/** Under another title, a statement needs evidence of its own. The rest of the memory can only weaken or confirm it. */
const isProven = ({ hard, ambiguous }: Evidence, hints: number, session: Session): boolean => {
  if (hard.length > 0) return hard.length >= PROOFS_IN_DOUBT || !session.isDoubtful
  return session.isCorroborated && (ambiguous.length > 0 || hints + Number(session.namesPackage) >= ENOUGH_HINTS)
}

/** Why a statement is not about the repository, if it is not. */
export const whyOutOfScope = (candidate: Candidate, session: Session, witness: Witness): string | undefined => {
  const { memory, statement, prose, labels, parentProse } = candidate
  if (session.isEligible && memory.onPurpose) return undefined
  const text = `${labels} ${parentProse} ${prose}`
  const evidence = witness.evidenceIn(`${text} ${statement.body}`)
  const { hard, ambiguous, foreign } = evidence
  const topicIn = (part: string): string | undefined =>
    part.match(WORD)?.find((word) => session.otherTopics.has(splitWords(word).join('')))

  const heading = topicIn(labels)
  if (heading && isCoined(heading) && witness.namesIn(labels).length === 0)
    return `it stands under the other topic "${heading}"`
  if (witness.namesIn(CONTRAST.exec(prose)?.[0] ?? '').length > 0) return 'it compares other work with this project'
  const hints = hard.length > 0 ? 0 : witness.hintsIn(text).length
  if (!session.isEligible && !isProven(evidence, hints, session))
    return 'no path, name or identifier ties it to this repository'
  if (hard.length > 0) return undefined

  const topic = topicIn(text) ?? strangerIn(labels.replace(/ .*/, ''), witness, isCoined)
  if (topic && ambiguous.length === 0) return `it is about the other topic "${topic}"`
  const touched = witness.vocabularyIn(text).length + ambiguous.length
  if (touched + hints === 0) return "it does not touch the repository's vocabulary"
  const isNamed = ambiguous.length > 0 || hints >= ENOUGH_HINTS
  if (session.hasOtherProject && !isNamed)
    return 'the session covers another project too, and little ties it to this one'
  if (!session.hasLesson) return undefined
  const lacked = foreign[0] ?? strangerIn(withoutRejected(prose).replace(/(?:^|\. )\S+/g, ''), witness, () => true)
  if (lacked) return `a tutorial was open, and the repository has no ${lacked}`
  return touched < ENOUGH_HINTS ? 'a tutorial was open, and little ties it to this repository' : undefined
}
