import type { Checkout } from '@repolore/core'
import type { Word } from '@repolore/core/internal'
import { type Cue, MUST_NOT, oneOf, PROHIBITIONS, stem, wordsOf } from '@repolore/text/internal'
import { hasForeignAddress } from './orders/addresses.ts'
import { ORDER_WORDS } from './orders/words.ts'
import { PRIVATE_SUBJECTS } from './subjects/index.ts'
import { PERSON } from './subjects/people.ts'

/** An order not to do something, at the sentence's start, after its label, or with "must". */
const PROHIBITION = new RegExp(
  String.raw`^(?:\W*\w+:)?\W*${oneOf(...PROHIBITIONS, 'no', 'avoid')}\b|\b${MUST_NOT}\b`,
  'i',
)

/** Classes of words, by which the fitted models know a word that their few lines lack. */
const CLASSES: ReadonlyArray<readonly [name: string, cue: Cue]> = [
  ['person', PERSON],
  ['he or she', /\b(?:he|she|him|his|hers?)\b/i],
  ['we', /\b(?:we|us|our)\b/i],
  ['prohibition', PROHIBITION],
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

/** The address of a database or a queue. Nothing is downloaded from one, so it is no sign of steering. */
const CONNECTION_STRING = /(?<![\w+])(?!https?:|s?ftp:|git|ssh:)[a-z][a-z+]{1,20}:\/\/\S+/gi

/** The models were fitted to single sentences, and a longer text would add up to more than any of them. */
const PART_WORDS = 35

/** The runs of letters in a token. Code and addresses have classes of their own, and their words would mislead. */
const lettersOf = ({ kind, text }: Word): Array<string> =>
  kind === 'code' || text.includes('://') ? [] : (text.toLowerCase().match(/[a-z]+(?:'t)?/g) ?? [])

/** What the privacy models see in a sentence: its stems, its first word, pairs of words, and classes of words alone and in pairs. */
export const privacyFeatures = (sentence: string, checkout: Checkout): Array<string> => {
  const words = wordsOf(sentence).flatMap(lettersOf).slice(0, PART_WORDS).map(stem)
  const classes = [
    ...CLASSES.flatMap(([name, cue]) => (cue.test(sentence) ? `<${name}>` : [])),
    ...(hasForeignAddress(sentence.replace(CONNECTION_STRING, ''), checkout) ? ['<foreign address>'] : []),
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
