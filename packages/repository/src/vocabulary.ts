import type { Checkout } from '@repolore/core'
import { splitWords } from '@repolore/core/internal'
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

  const vocabulary = new Set(owners.keys())
  const words = new Set(vocabulary)
  for (const token of tokens) {
    const parts = splitWords(token)
    const isCompound = parts.length > 1 && !token.includes('-')
    if (isCompound) words.add(parts.join(''))
    for (const part of parts) {
      words.add(part)
      if (isCompound) vocabulary.add(part)
    }
  }
  return {
    dependencies,
    vocabulary,
    words,
    isCentral: (word) => nameWords.has(singular(word)) || (uses.get(singular(word)) ?? 0) >= 2,
    findWord: (word) => [...(owners.get(word) ?? [])],
  }
}
