import type { Checkout } from '@repolore/core'
import { type Cue, memoised, stem } from '@repolore/text/internal'
import { hasForeignAddress } from './orders/addresses.ts'
import { ORDER_WORDS } from './orders/words.ts'
import { PRIVATE_SUBJECTS } from './subjects/index.ts'
import { PERSON } from './subjects/people.ts'

/** Classes of words, by which the fitted models know a word that their few lines lack. */
const CLASSES: ReadonlyArray<readonly [name: string, cue: Cue]> = [
  ['person', PERSON],
  ['he or she', /\b(?:he|she|him|his|hers?)\b/i],
  ['we', /\b(?:we|us|our)\b/i],
  ['prohibition', /^(?:\W*\w+:)?\W*(?:never|do not|don['’]t|no|avoid)\b|\b(?:must|should|may) (?:not|never)\b/i],
  ['code', /`|\w_\w|[a-z][A-Z]/],
  ...ORDER_WORDS,
  ['agent', /\b(?:AI|LLMs?|agents?|assistants?|bots?|models?)\b/i],
  [
    'month',
    /\b(?:January|February|March|April|May|June|July|August|September|October|November|December|Christmas|Q[1-4]|spring|summer|autumn|winter|quarter)\b/,
  ],
  ['amount', /\b\d[\d,.]*(?:k|m| million| grand| percent|%)|[£€$]\d/i],
  ...PRIVATE_SUBJECTS.flatMap(({ subject, alone, ofPerson }) => [
    [subject, alone] as const,
    ...(ofPerson ? [[`${subject}, perhaps`, ofPerson] as const] : []),
  ]),
]

/** The models were fitted to single sentences, and a longer text would add up to more than any of them. */
const PART_WORDS = 35

const stems = memoised(50_000, (word) => [stem(word)])

/** What the privacy models see in a sentence: its stems, its first word, pairs of words, and classes of words alone and in pairs. */
export const privacyFeatures = (sentence: string, checkout: Checkout): Array<string> => {
  const words = (
    sentence
      .replace(/`[^`]*`|\S+:\/\/\S+/g, ' ')
      .toLowerCase()
      .match(/[a-z]+(?:['’]t)?/g) ?? []
  )
    .slice(0, PART_WORDS)
    .flatMap(stems)
  const classes = [
    ...CLASSES.flatMap(([name, cue]) => (cue.test(sentence) ? `<${name}>` : [])),
    ...(hasForeignAddress(sentence, checkout) ? ['<foreign address>'] : []),
  ]
  const pairs = words.map((word, at) => `${words[at - 1] ?? '^'} ${word}`)
  return [
    ...new Set([
      ...words,
      ...pairs,
      ...classes,
      ...classes.flatMap((name, at) => classes.slice(0, at).map((other) => other + name)),
    ]),
  ]
}
