import { createRequire } from 'node:module'
import type nlp from 'compromise/two'

/** A word of a text, in lower case, with its parts of speech. */
export interface Tagged {
  readonly normal: string
  readonly tags: ReadonlySet<string>
}

/** The last step of compromise's own tagger, which matches whole phrases, takes half its time and changes few verbs. */
const STEPS = ['lexicon', 'preTagger']

const require = createRequire(import.meta.url)
let loaded: typeof nlp | undefined

/** Loads compromise, which is slow. Unless this is called during a wait, the first text that is tagged does it. */
export const loadTagger = (): typeof nlp => {
  loaded ??= require(require.resolve('compromise/two')) as typeof nlp
  return loaded
}

/** The words of a text, as compromise tags them. */
export const tag = (text: string): ReadonlyArray<Tagged> =>
  loadTagger()
    .tokenize(text)
    .compute(STEPS)
    .termList()
    .map(({ normal, tags = new Set() }) => ({ normal, tags }))
