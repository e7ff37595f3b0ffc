// The lists that every reader of prose shares. An entry belongs here if it means the same in any project.

/** The words that turn a claim round. Any word that ends in "n't" does so too. */
const NEGATIONS: ReadonlySet<string> = new Set(['never', 'not', 'no', 'cannot'])

/** Whether a word in lower case turns a claim round. */
export const isNegation = (word: string): boolean => NEGATIONS.has(word) || word.endsWith("n't")

/** The negations that open an order not to do something, as patterns. */
export const PROHIBITIONS: ReadonlyArray<string> = ['never', 'do not', "don['’]t"]

/** The negations that forbid something in the middle of a sentence, as a pattern. */
export const MUST_NOT = '(?:must|should|may) (?:not|never)'

/** The phrases that open a reason, as patterns. "Since Monday" gives a time, and no reason. */
export const REASONS: ReadonlyArray<string> = [
  'because',
  'due to',
  String.raw`since(?! (?:the )?(?:last|yesterday|monday|\d))`,
  'so that',
  'otherwise',
]

/** The phrases that open what a choice is meant to achieve, as patterns. */
export const PURPOSES: ReadonlyArray<string> = ['ensuring', 'to (?:prevent|avoid|ensure|keep)']

/** What the redactor leaves in the place of something private, between square brackets. */
export const MASKS: ReadonlyArray<string> = 'secret email phone card iban id ip host path term name'.split(' ')
