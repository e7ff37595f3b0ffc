import type { Memory } from '@repolore/core'
import { splitWords } from '@repolore/core/internal'
import { commonness, isTechnology } from '@repolore/redact/words'
import { anyOf, isGeneric } from '@repolore/text/internal'
import { type Evidence, type EvidenceFinder, isOrdinary } from './evidence.ts'

/** What a memory as a whole says about which work it records. */
export interface MemoryScope {
  /** Its title names the project, or it was filed under it. */
  readonly isEligible: boolean
  /** It names several things that the repository has, and far fewer that it lacks. */
  readonly isCorroborated: boolean
  /** It names at least as many things that the repository lacks as things that it has. */
  readonly isDoubtful: boolean
  /** Its title names a package of the workspace. */
  readonly namesPackage: boolean
  /** Its title has a coined name that the repository does not know. */
  readonly hasOtherProject: boolean
  /** A video or a course was on the screen. Pieces reports the choices made in one as the user's own. */
  readonly hasLesson: boolean
  /** The words of the title's other topics that the repository does not know. */
  readonly otherTopics: ReadonlySet<string>
}

const LESSON = anyOf(
  'tutorials?',
  'screencasts?',
  'walk-?through',
  'youtube',
  'udemy',
  'coursera',
  'follow(?:ed|ing) along',
  '(?:video|online|crash|hour) course',
  'video(?:\\W{0,3}:| series| on| was playing)',
  'course\\W{0,3}:',
  'watch(?:ed|ing) (?:an? |the |part )?(?:[\\w-]+ ){0,3}(?:video|talk|lecture|lesson|course|series)',
)
const TOPIC_JOINT = /\s[&+|/]\s|,\s|\sand\s/i

/** Whether a title says no more than the project's name, or something else that the repository knows. */
const isFamiliar = ({ title }: Memory, names: ReadonlyArray<string>, finder: EvidenceFinder): boolean => {
  const own = new Set(names.flatMap(splitWords))
  const rest = splitWords(title).filter((word) => !own.has(word) && !isGeneric(word))
  return rest.length < 3 || rest.some(finder.knows)
}

/** Whether a memory's evidence makes it doubtful. */
export const isDoubtful = ({ hard, foreign }: Evidence): boolean => foreign.length >= hard.length

/** Reads a memory's title and raw text. */
export const memoryScopeOf = (memory: Memory, finder: EvidenceFinder): MemoryScope => {
  const evidence = finder.evidenceIn(memory.body)
  const { hard, foreign } = evidence
  const names = finder.namesIn(memory.title)
  const isElsewhere = (): boolean =>
    (foreign.length >= 2 && foreign.length > 2 * hard.length) ||
    (hard.length === 0 && !isFamiliar(memory, names, finder))
  const otherTopics = memory.title
    .split(TOPIC_JOINT)
    .filter((topic) => finder.namesIn(topic).length === 0)
    .flatMap((topic) => topic.match(/[\p{L}\p{N}]+/gu) ?? [])
    .map((word) => splitWords(word).join(''))
    .filter((word) => !isGeneric(word) && !finder.knows(word) && commonness(word) !== 1)
    // An English word marks another topic only beside a topic that is this project.
    .filter((word) => names.length > 0 || !commonness(word))
  return {
    isEligible: finder.isFiledHere(memory) || (names.length > 0 && !(names.every(isOrdinary) && isElsewhere())),
    isCorroborated: hard.length >= 2 && hard.length >= 2 * foreign.length,
    isDoubtful: isDoubtful(evidence),
    namesPackage: finder.packagesIn(memory.title).length > 0,
    hasOtherProject: otherTopics.some((word) => !commonness(word) && !isTechnology(word) && word.length > 4),
    hasLesson: LESSON.test(memory.body),
    otherTopics: new Set(otherTopics),
  }
}
