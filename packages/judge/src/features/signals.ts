// Everything that the judge weighs. Length and punctuation are absent on purpose: they tell invented text apart, and not real text.

import { CATEGORIES, type Checkout } from '@repolore/core'
import type { Candidate } from '@repolore/core/internal'
import { find } from '@repolore/redact'
import { labelRole, locate, mentionsIn, sectionKind } from '@repolore/text/internal'
import * as Cue from './cues.ts'
import { describesBehaviour, type Opening } from './grammar.ts'

/** A statement as the judge sees it. */
export interface Subject extends Candidate {
  readonly checkout: Checkout
  readonly isEnglish: boolean
  readonly opening: Opening
  /** The statement without its code spans, in which any word may stand. */
  readonly words: string
}

/** One piece of evidence for or against a statement being durable. */
export interface Signal {
  readonly name: string
  /** What it adds to the log-odds. */
  readonly weight: number
  readonly holds: (subject: Subject) => boolean
}

const says =
  (cue: RegExp) =>
  (subject: Subject): boolean =>
    cue.test(subject.words)
const verb =
  (...kinds: Array<Opening['verb']>) =>
  ({ opening }: Subject): boolean =>
    kinds.includes(opening.verb)
const isCategory = (kind: string | undefined): boolean => CATEGORIES.some((category) => category === kind)
const namesCode = ({ prose, checkout }: Subject): boolean =>
  mentionsIn(prose).some((mention) => locate(mention, checkout).length > 0)

/** A cue that is also one of the repository's own words, as "ticket" is for a box office, says nothing. */
const foreignCounter = (cue: RegExp): ((subject: Subject) => number) => {
  const every = new RegExp(cue, 'gi')
  return ({ words, statement, checkout }) => {
    const found = `${statement.label ?? ''} ${words}`.toLowerCase().match(every)
    return found ? new Set(found.filter((word) => !checkout.isCentral(word))).size : 0
  }
}
const countPaperwork = foreignCounter(Cue.PROCESS)
const countTrivia = foreignCounter(Cue.TRIVIA)

// biome-ignore format: one signal a line
export const SIGNALS: ReadonlyArray<Signal> = [
  // Where it stands. These need no English.
  { weight: 1, name: 'among the decisions', holds: ({ statement }) => statement.section === 'discussion' },
  { weight: 2, name: 'under a category heading', holds: ({ statement }) => isCategory(statement.section) },
  { weight: 3, name: 'saved alone for this project', holds: ({ memory }) => memory.onPurpose && memory.project !== undefined && memory.statements.length === 1 },
  { weight: -2, name: 'under a status heading or label', holds: ({ statement }) => statement.section === 'status' || sectionKind(statement.label ?? '') === 'status' },
  { weight: 1, name: 'under a problem heading, with its cause', holds: ({ statement, words }) => statement.section === 'problem' && Cue.CAUSE.test(words) },
  { weight: 1.5, name: 'labelled as a lesson', holds: ({ statement }) => isCategory(labelRole(statement.label) ?? labelRole(statement.parent?.label)) },
  { weight: 0.5, name: 'names code of the repository', holds: namesCode },
  { weight: 1, name: 'in another language', holds: ({ isEnglish }) => !isEnglish },
  { weight: 1.5, name: 'in another language, well placed and naming code', holds: (subject) => !subject.isEnglish && subject.statement.section !== 'tasks' && namesCode(subject) },

  // Its main verb.
  { weight: 2, name: 'reports a decision', holds: verb('decide') },
  { weight: 1.5, name: 'lays down a rule', holds: verb('prescribe') },
  { weight: 2, name: 'reports a fix', holds: verb('fix') },
  { weight: 1, name: 'reports a finding', holds: verb('discover') },
  { weight: 0.5, name: 'reports a change', holds: verb('change', 'restate') },
  { weight: 1, name: 'makes a claim of its own', holds: ({ opening, isEnglish }) => isEnglish && opening.form === 'claim' },
  { weight: 1, name: 'gives an instruction', holds: ({ opening, memory }) => opening.form === 'instruction' && memory.onPurpose },
  { weight: -2, name: 'reports activity', holds: verb('activity') },
  { weight: -2.5, name: 'reports an intention', holds: verb('intend') },

  // What it says.
  { weight: 1.5, name: 'states a cause', holds: says(Cue.CAUSE) },
  { weight: 0.5, name: 'states a purpose', holds: (subject) => says(Cue.PURPOSE)(subject) && !says(Cue.CAUSE)(subject) },
  { weight: 1, name: 'rejects an alternative', holds: says(Cue.ALTERNATIVE) },
  { weight: 1.5, name: 'states a standing rule', holds: says(Cue.RULE) },
  { weight: 1, name: 'names a failure', holds: says(Cue.FAILURE) },
  { weight: 0.5, name: 'names a remedy', holds: says(Cue.REMEDY) },
  { weight: -4, name: "is tied to the day's schedule", holds: says(Cue.MOMENT) },
  { weight: -3, name: 'arranges work', holds: says(Cue.CHORE) },
  { weight: -2, name: 'holds private data', holds: ({ prose }) => find(prose).some(({ kind }) => kind !== 'path') },
  { weight: -2, name: 'is about paperwork', holds: (subject) => countPaperwork(subject) > 0 },
  { weight: -1.5, name: 'is mostly about paperwork', holds: (subject) => countPaperwork(subject) > 1 },
  { weight: -1.5, name: 'reports that a check passed', holds: says(Cue.ALL_CLEAR) },
  { weight: -1.5, name: 'goes on to routine', holds: says(Cue.ROUTINE) },
  { weight: -1, name: 'rests on the circumstances', holds: says(Cue.CIRCUMSTANCE) },
  { weight: -2, name: 'is about a trivial change', holds: (subject) => countTrivia(subject) > 0 },
  { weight: -3, name: 'is not settled', holds: (subject) => says(Cue.OPEN)(subject) || subject.words.endsWith('?') },
]

/** It needs the tagger, so it is weighed last, and only where it could change the verdict. */
export const BEHAVIOUR: Signal = {
  weight: 1.5,
  name: 'says how the system behaves',
  holds: ({ prose, isEnglish }) => isEnglish && describesBehaviour(prose),
}
