import nlp from 'compromise/two'
import { type NameFinding, type NameOptions, nameFinderWith } from './names/finder.ts'

export type { Certainty, NameFinding, NameOptions } from './names/finder.ts'

/** Makes a function that finds the names in a text: sorted, and never overlapping. */
export const createNameFinder = (options: NameOptions = {}): ((text: string) => Array<NameFinding>) =>
  nameFinderWith((word) => nlp(word).termList()[0]?.tags, options)
