import type { Checkout, Filter } from '@repolore/core'
import type { Candidate } from '@repolore/core/internal'
import { commonness, isTechnology } from '@repolore/redact/internal'
import { ABOUT_SOMEONE, MATTERS, PERSON } from './matters.ts'

/** A capitalised word that opens a clause before a verb, and is no word of English or of the repository, may be a name. */
const SUBJECT =
  /(?:^|[,;:.] |\b(?:because|since|as|after|until|while|when) )(\p{L}{3,20})(?:['’]s)? (?:is|was|has|had|got|gets|will|makes|earns)\b/gu

const hasPerson = (text: string, { words }: Checkout): boolean =>
  PERSON.test(text) ||
  [...text.matchAll(SUBJECT)].some(
    ([, word = '']) =>
      !commonness(word.toLowerCase()) && !isTechnology(word.toLowerCase()) && !words.has(word.toLowerCase()),
  )

/**
 * Drops private matters, and flags other talk of a particular person. A word of the project's own domain, as "salary" is
 * for a payroll, is no private matter unless it is said of a person.
 */
export const privateFilter: Filter<Candidate> = {
  name: 'private',
  run: ({ text, labels }, { checkout }) => {
    const said = `${labels}: ${text}`
    const isOfPerson = hasPerson(said, checkout)
    const holds = (pattern: RegExp | undefined): boolean =>
      pattern?.test(said) === true &&
      (said.match(new RegExp(pattern, `${pattern.flags}g`)) ?? []).some((phrase) => !checkout.isCentral(phrase))
    const matter = MATTERS.find(
      ({ alone, ofPerson }) => holds(alone) || (isOfPerson && (holds(ofPerson) || (ofPerson && alone.test(said)))),
    )
    if (matter) return { action: 'drop', reason: `it is about ${matter.subject}` }
    return ABOUT_SOMEONE.test(text) ? { action: 'flag', reason: 'it tells about a person' } : undefined
  },
}
