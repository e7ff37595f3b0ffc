// The words that `compare` knows. Each means the same in any project, and any word that is not listed is content.

import { stem } from '../terms.ts'
import { wordSet } from '../word-lists.ts'

const stems = (words: string): ReadonlySet<string> => new Set([...wordSet(words)].map(stem))

/** Words that one writer uses and another leaves out of the same claim. */
export const FILLERS = wordSet('a an the is are be do does must always we you our please now anymore also')

/** After one of these, a sentence says when its claim holds, or of which things. */
export const CONDITIONS = stems('if when whenever while where unless until except without that which who')

/** Words by which a rule has an exception. */
export const EXCEPTIONS = stems('except unless only but however')

/** With one of these, a claim and its negation can both be true. */
export const HEDGES = stems('some sometimes may might often occasionally also both')

/** Words between two things that put one of them first. */
export const ORDERS = stems('before after then over overrides precedes')

/** Those of them that are each other's opposite. */
export const SIDES = stems('before after')

/** Words for something that comes again and again. */
export const RECURRING = stems('each every')

/** Verbs that tell of a change from one thing to another. */
export const MOVES = stems('switch move migrate change')

/** Verbs that only say where or how a thing is held, which "moved it from A to B" leaves unsaid. */
export const HOLDING = stems('keep kept store use live stay run')

/** Numbers that people write as words, each at its own place. */
export const NUMBER_WORDS: ReadonlyArray<string> =
  'zero one two three four five six seven eight nine ten eleven twelve'.split(' ')

/** Beside one of these, a number names a thing: "status 429", "port 80", "404 responses". */
export const NUMBERED_THINGS = stems(`http status code error response reply exit signal port version release step phase
stage level tier rule issue ticket id pin channel slot address line column row page`)

/** Those of the numbered things that a number names even where it stands before them. */
export const NAMED_BY_NUMBER = stems('status code error response reply redirect')

/** Units that need no plural ending. */
export const UNITS = wordSet(`% ms s sec min h hz khz mhz fps kb mb gb tb kib mib gib px rem percent baud
second minute hour day week month year`)

/** Nouns whose value is a quantity even without a unit: "the pool size is 20". */
export const MEASURES = stems(`size limit timeout count length depth width height max maximum min minimum cap threshold
concurrency interval delay ttl budget quota`)

/** Verbs with which any two rules may tell their reader what to do. To share only these is to share no subject. */
export const INSTRUCTING = stems('run call add set pass check update put')
