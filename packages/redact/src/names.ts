import { type NameFinding, type NameOptions, nameFinderWith } from './names/finder.ts'
import { LEXICON } from './names/lexicon.ts'
import { foldedView } from './view.ts'

export type { Certainty, NameFinding, NameOptions } from './names/finder.ts'

const [PERSON, PLACE] = [new Set(['Person']), new Set(['Region'])]
const [people, places] = [new Set(LEXICON.people.split(' ')), new Set(LEXICON.places.split(' '))]

const tagsOf = (word: string): ReadonlySet<string> | undefined => {
  const plain = foldedView(word).text
  return people.has(plain) ? PERSON : places.has(plain) ? PLACE : undefined
}

/** Makes a function that finds the names in a text: sorted, and never overlapping. */
export const createNameFinder = (options: NameOptions = {}): ((text: string) => Array<NameFinding>) =>
  nameFinderWith(tagsOf, options)
