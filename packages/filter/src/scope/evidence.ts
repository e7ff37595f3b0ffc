import { isAbsolute } from 'node:path'
import type { Checkout, Memory } from '@repolore/core'
import { isWithin, nameFinder, splitWords } from '@repolore/core/internal'
import { commonness, isTechnology } from '@repolore/redact/words'
import { isDistinctive, isGeneric, locate, type Mention, mentionsIn, numberForms, stem } from '@repolore/text/internal'

/** What a text shows about which repository it is about. */
export interface Evidence {
  /** Distinctive paths, identifiers and names that the repository has. */
  readonly hard: ReadonlyArray<string>
  /** Names of the project or its packages that are ordinary words too. */
  readonly ambiguous: ReadonlyArray<string>
  /** Distinctive paths and identifiers that the repository lacks. */
  readonly foreign: ReadonlyArray<string>
}

/** Weighs texts against one repository. */
export interface EvidenceFinder {
  readonly evidenceIn: (text: string) => Evidence
  /** Whether `evidenceIn` would find hard evidence. It stops at the first. */
  readonly hasEvidence: (text: string) => boolean
  /** The project's names in a text. */
  readonly namesIn: (text: string) => ReadonlyArray<string>
  /** The names of packages in a text. */
  readonly packagesIn: (text: string) => ReadonlyArray<string>
  /** Lesser evidence: words that name a file or a dependency, and code spans that the repository holds. */
  readonly hintsIn: (text: string) => ReadonlyArray<string>
  /** The words of a text that belong to the repository's vocabulary. */
  readonly vocabularyIn: (text: string) => ReadonlyArray<string>
  /** Whether a word occurs anywhere in the repository. */
  readonly knows: (word: string) => boolean
  /** Whether a memory was filed under this repository, by its path or its name. */
  readonly isFiledHere: (memory: Memory) => boolean
}

const REMEMBERED = 100_000

/** A source file in someone's home folder. */
const HOME_PATH = /(?:\/Users\/|\/home\/|\\Users\\|\\home\\|~\/)[^\s`]{1,300}\.\w+/g

/** Whether a name is also an English word or a well-known tool, so that its use alone proves nothing. */
export const isOrdinary = (name: string): boolean => {
  const [word = '', ...rest] = splitWords(name)
  return rest.length === 0 && (commonness(word) !== undefined || isTechnology(word) || isGeneric(word))
}

/** Makes the evidence finder for a repository. */
export const createEvidenceFinder = (checkout: Checkout): EvidenceFinder => {
  const packageNames = checkout.packages
    .flatMap(({ names }) => names)
    .filter((name) => !splitWords(name).every(isGeneric))
  const namesIn = nameFinder(checkout.names)
  const allNamesIn = nameFinder([...new Set([...checkout.names, ...packageNames])])
  const roots = checkout.roots.flatMap((root) => [root, root.replaceAll('\\', '/')])

  const findCoined = nameFinder([...checkout.names, ...packageNames].filter((name) => !isOrdinary(name)))
  // Memory names the same things again and again.
  const verdicts = new Map<string, 'hard' | 'foreign' | 'common'>()
  const weigh = (mention: Mention): 'hard' | 'foreign' | 'common' => {
    const key = `${mention.kind} ${mention.name}`
    const verdict =
      verdicts.get(key) ??
      (isDistinctive(mention, checkout) ? (locate(mention, checkout).length > 0 ? 'hard' : 'foreign') : 'common')
    if (verdicts.size < REMEMBERED) verdicts.set(key, verdict)
    return verdict
  }

  return {
    namesIn,
    hasEvidence: (text) =>
      mentionsIn(text).some((mention) => weigh(mention) === 'hard') ||
      roots.some((root) => text.includes(root)) ||
      findCoined(text).length > 0,
    packagesIn: nameFinder(packageNames),
    hintsIn: (text) => {
      const named = splitWords(text.replace(/`[^`]*`/g, ' ')).filter(
        (word) => !isGeneric(word) && numberForms(word).some((form) => checkout.findWord(form).length > 0),
      )
      const spans = (text.match(/`[^`]*`/g) ?? []).filter(
        (span) =>
          splitWords(span).some((word) => !isGeneric(word)) &&
          splitWords(span).every((word) => checkout.words.has(word)),
      )
      return [...new Set([...named.map(stem), ...spans])]
    },
    evidenceIn: (text) => {
      const names = allNamesIn(text)
      const hard = new Set([
        ...names.filter((name) => !isOrdinary(name)),
        ...roots.filter((root) => text.includes(root)),
      ])
      const foreign = new Set<string>()
      for (const mention of mentionsIn(text))
        if (weigh(mention) !== 'common') (weigh(mention) === 'hard' ? hard : foreign).add(mention.name)
      for (const path of text.match(HOME_PATH) ?? [])
        if (!roots.some((root) => path.startsWith(root)) && allNamesIn(path).length === 0) foreign.add(path)
      return { hard: [...hard], ambiguous: names.filter(isOrdinary), foreign: [...foreign] }
    },
    vocabularyIn: (text) =>
      [...new Set(splitWords(text))].filter(
        (word) => !isGeneric(word) && numberForms(word).some((form) => checkout.vocabulary.has(form)),
      ),
    knows: (word) => numberForms(word).some((form) => checkout.words.has(form)),
    isFiledHere: ({ project, belongs }) => {
      if (belongs) return true
      if (!project) return false
      if (isAbsolute(project) && checkout.roots.some((root) => isWithin(project, root))) return true
      // The path may come from another machine, so its last folder counts as a name.
      const filed = splitWords(project.split(/[\\/]/).findLast(Boolean) ?? '').join('')
      return checkout.names.some((name) => splitWords(name).join('') === filed)
    },
  }
}
