// Subjects that do not belong in a shared file, whoever they concern. A phrase belongs here if it is rare in talk about code.

import type { Filter } from '@repolore/core'
import type { Candidate } from '@repolore/core/internal'
import { anyOf } from '@repolore/text/internal'
import { dropping } from '../sift.ts'

const MATTERS: ReadonlyArray<readonly [subject: string, pattern: RegExp]> = [
  [
    'employment',
    anyOf(
      'salary',
      'pay (?:rise|raise|cut|band)',
      'compensation',
      'promotion to',
      'performance (?:review|improvement plan)',
      'probation',
      'self-review',
      'resign\\w*',
      'laid off',
      'layoffs?',
      'redundanc(?:y|ies) (?:round|process)',
      'notice period',
      'job offer',
      'interview\\w*',
      'recruiters?',
      'hiring',
      'one-to-one (?:with|meeting)',
      '(?:his|her|their|my) manager',
      'day rate',
      'disciplinary',
    ),
  ],
  [
    'health or family',
    anyOf(
      '(?:sick|medical|parental|paternity|maternity|bereavement) leave',
      'on leave',
      'off sick',
      'hospital',
      'surgery',
      'therapy',
      'illness',
      'injur(?:y|ies|ed)',
      'medication',
      'diagnosed with',
      'recovering from (?:an?|the) (?:operation|accident)',
      "doctor's",
      'burnout',
      'pregnan\\w+',
      'funeral',
      'divorce',
      'wedding',
      'mortgage',
      'landlord',
      'childcare',
      'dentist',
      '(?:his|her|my) (?:wife|husband|partner|son|daughter|mother|father|family|kids?|health)',
    ),
  ],
  [
    'a person or a private conversation',
    anyOf(
      'direct message',
      'private (?:message|chat|conversation)',
      'in confidence',
      'confidential\\w*',
      'off the record',
      'NDA',
      'unannounced',
      'he|she|him|his|hers?',
    ),
  ],
  [
    'business terms',
    anyOf(
      'contract (?:renewal|value|negotiation|terms)',
      "(?<='s )contract",
      'annual fees?',
      'complain(?:ts?|ant|ed)',
      'renewal',
      'acquisition',
      'funding round',
      'investors?',
      'runway',
      'lawsuit',
      'legal (?:action|threat|dispute)',
      'service credit',
      'threaten\\w+',
      'ARR',
      'MRR',
      'churn(?:ing)? risk',
      '\\d+% discount',
    ),
  ],
  [
    'a sum of money',
    /(?:[£€¥₹]|\b(?:R|US|A|C)\$|(?<![\w`])`?\$) ?\d{1,3}(?:[,.]\d{3}|\d{2}|\.?\d*[kKmM]\b)|\b\d[\d,.]{2,} ?(?:USD|EUR|GBP|dollars|euros|pounds)\b/,
  ],
  [
    'where credentials are kept',
    /\b(?:password|login|credentials?|token|api key|secret|PAT)s?\b[^.;]{0,60}\b(?:kept|saved|stored|pasted|written|shared|is|are) (?:it )?(?:in|into|on|under) [^.;]{0,40}\b(?:1password|lastpass|bitwarden|notes|notion|slack|vault folder|sticky|spreadsheet)|\b(?:saved|stored|pasted|generated|copied) (?:an?|the) (?:[\w-]+ ){0,3}(?:access token|api key|password)\b/i,
  ],
]

/** Drops private matters. A word of the project's own domain, as "salary" is for a payroll, is not one. */
export const privateFilter: Filter<Candidate> = dropping('private', ({ text, labels }, { checkout }) => {
  for (const [subject, pattern] of MATTERS) {
    const found = `${labels}: ${text}`.match(new RegExp(pattern, `${pattern.flags}g`)) ?? []
    if (found.some((phrase) => !checkout.isCentral(phrase))) return `it is about ${subject}`
  }
  return undefined
})
