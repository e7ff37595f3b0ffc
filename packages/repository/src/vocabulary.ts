import type { Checkout } from '@repolore/core'
import { fold, splitWords } from '@repolore/core/internal'
import type { Manifest } from './manifests.ts'

interface Material {
  readonly files: ReadonlyArray<string>
  readonly manifests: ReadonlyMap<string, Manifest>
  readonly tokens: Iterable<string>
  readonly names: ReadonlyArray<string>
  readonly owner: (path: string) => string
}

type Vocabulary = Pick<Checkout, 'dependencies' | 'vocabulary' | 'words' | 'isCentral' | 'findWord'>

const singular = (word: string): string => word.toLowerCase().replace(/s$/, '')

const isAscii = (token: string): boolean => !/[^\0-\x7f]/.test(token)

/** Whether a token is an identifier of several words. */
const isCompound = (token: string): boolean =>
  !token.includes('-') &&
  (isAscii(token) ? /[a-z\d][A-Z]|[A-Z]{2}[a-z]{2}|[^_$][_$]+[^_$]/.test(token) : splitWords(token).length > 1)

/** One pass over all tokens is several times as fast as one for each, and ASCII has a faster one still. */
const wordsOfAll = (tokens: ReadonlyArray<string>): Array<string> =>
  splitWords(tokens.filter(isAscii).join(' ')).concat(splitWords(tokens.filter((token) => !isAscii(token)).join(' ')))

type WordSets = Pick<Checkout, 'vocabulary' | 'words'>

/** The words of this many tokens are in memory at once. */
const BATCH = 2000

const wordSets = (ofLabels: Iterable<string>, tokens: ReadonlyArray<string>): WordSets => {
  const vocabulary = new Set(ofLabels)
  const words = new Set(vocabulary)
  for (let start = 0; start < tokens.length; start += BATCH) {
    const batch = tokens.slice(start, start + BATCH)
    const compounds = batch.filter(isCompound)
    for (const word of wordsOfAll(compounds)) {
      vocabulary.add(word)
      words.add(word)
    }
    for (const word of wordsOfAll(batch.filter((token) => !isCompound(token)))) words.add(word)
    for (const word of fold(compounds.join(' ')).replace(/[_$]/g, '').split(' ')) words.add(word)
  }
  words.delete('')
  return { vocabulary, words }
}

/** The words that a repository uses, from its paths, its dependencies and the tokens of its files. */
export const readVocabulary = ({ files, manifests, tokens, names, owner }: Material): Vocabulary => {
  /** Each file name, folder name and dependency, with the packages that have it. */
  const labels = new Map<string, Set<string>>()
  const note = (label: string, dir: string): unknown => labels.get(label)?.add(dir) ?? labels.set(label, new Set([dir]))
  for (const path of files) {
    const dir = owner(path)
    for (const part of path.replace(/(?<=[^/])\.\w+$/, '').split('/')) note(part, dir)
  }
  const uses = new Map<string, number>()
  for (const word of [...labels.keys()].flatMap(splitWords).map(singular)) uses.set(word, (uses.get(word) ?? 0) + 1)
  const nameWords = new Set(names.flatMap(splitWords).map(singular))

  const dependencies = new Set<string>()
  for (const [path, manifest] of manifests)
    for (const dependency of manifest.dependencies ?? []) {
      dependencies.add(dependency.toLowerCase())
      note(dependency, owner(path))
    }

  const owners = new Map<string, Set<string>>()
  for (const [label, dirs] of labels)
    for (const word of splitWords(label)) {
      const known = owners.get(word) ?? new Set<string>()
      for (const dir of dirs) known.add(dir)
      owners.set(word, known)
    }

  // Splitting every token is slow, and a run that asks only about paths and identifiers never needs it.
  let split: WordSets | undefined
  const sets = (): WordSets => (split ??= wordSets(owners.keys(), [...tokens]))
  return {
    dependencies,
    get vocabulary() {
      return sets().vocabulary
    },
    get words() {
      return sets().words
    },
    isCentral: (word) => nameWords.has(singular(word)) || (uses.get(singular(word)) ?? 0) >= 2,
    findWord: (word) => [...(owners.get(word) ?? [])],
  }
}
