import type { Checkout, Filter } from '@repolore/core'
import type { Candidate } from '@repolore/core/internal'
import { commonness, isTechnology } from '@repolore/redact/internal'
import type { Phrases } from '@repolore/text/internal'
import { dropping } from '../apply-filters.ts'
import { PRIVATE_SUBJECTS } from './subjects/index.ts'
import { PERSON } from './subjects/people.ts'

/** A capitalised word that opens a clause before a verb, and is no word of English or of the repository, may be a name. */
const SUBJECT =
  /(?:^|[,;:.] |\b(?:because|since|as|after|until|while|when) )(\p{L}{3,20})(?:['’]s)? (?:is|was|has|had|got|gets|will|makes|earns)\b/gu

const hasPerson = (text: string, { words }: Checkout): boolean =>
  PERSON.test(text) ||
  [...text.matchAll(SUBJECT)].some(
    ([, word = '']) =>
      !commonness(word.toLowerCase()) && !isTechnology(word.toLowerCase()) && !words.has(word.toLowerCase()),
  )

/** Drops private matters. A word of the project's own domain, as "salary" is for a payroll, is none unless it is said of a person. */
export const privateFilter: Filter<Candidate> = dropping('private', ({ text, labels }, { checkout }) => {
  const said = `${labels}: ${text}`
  const holds = (phrases: Phrases): boolean => phrases.allIn(said).some((phrase) => !checkout.isCentral(phrase))
  const found = PRIVATE_SUBJECTS.find(
    ({ alone, ofPerson }) =>
      holds(alone) || (ofPerson && (holds(ofPerson) || alone.test(said)) && hasPerson(said, checkout)),
  )
  return found && `it is about ${found.subject}`
})
