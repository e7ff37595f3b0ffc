import { CATEGORIES, type Category } from '@repolore/core'
import { genreOf } from '@repolore/core/internal'
import { anyOf, labelRole } from '@repolore/text/internal'
import * as Cue from './features/cues.ts'
import type { Subject } from './features/signals.ts'

const STANDING = anyOf(
  'always',
  'never',
  'convention',
  'principle',
  '(?:that|on) (?:every|each|all|any)',
  '^(?:every|each|all|any)',
  'naming',
  '(?:the|a) rule',
)
const SURPRISE = anyOf(
  'silently',
  'unless',
  'otherwise',
  'only (?:in|on|when|at)',
  'no effect',
  'locally',
  'despite',
  'even (?:if|when|though)',
  'until',
)
const PAST_FAULT = anyOf(
  'caused by',
  'root cause',
  '(?:was|were|had been) (?:being )?\\w+(?:ing|ed)',
  'came from',
  'due to',
)

/** The votes for each category. The earlier category wins a tie. */
const VOTES: Readonly<Record<Category, ReadonlyArray<readonly [number, (subject: Subject) => boolean]>>> = {
  decision: [
    [3, ({ opening }) => opening.verb === 'decide'],
    [1.5, ({ opening }) => opening.verb === 'change' || opening.verb === 'prescribe'],
    [1, ({ words }) => Cue.ALTERNATIVE.test(words)],
    [1.5, ({ words }) => /\bwill\b|^determined that .* should\b|^(?:switched|replaced|moved)\b/i.test(words)],
    [0.5, ({ statement }) => statement.section === 'discussion'],
  ],
  bug: [
    [4, ({ opening }) => opening.verb === 'fix'],
    [1.5, ({ words }) => Cue.REMEDY.test(words)],
    [2, ({ words, opening }) => PAST_FAULT.test(words) && opening.verb !== 'decide'],
    [0.5, ({ words }) => Cue.FAILURE.test(words)],
  ],
  convention: [
    [2, ({ opening }) => opening.verb === 'prescribe' || opening.form === 'instruction'],
    [2, ({ words }) => STANDING.test(words)],
    [2, ({ words }) => /^(?:agreed|standardi[sz]ed)\b/i.test(words)],
  ],
  gotcha: [
    [2.5, ({ opening }) => opening.verb === 'discover'],
    [1.5, ({ opening }) => opening.form === 'claim' || opening.verb === 'restate'],
    [1, ({ words }) => SURPRISE.test(words)],
    [0.5, ({ words }) => Cue.FAILURE.test(words)],
  ],
}

const HEADING_VOTE = 2.5
/** The author of a one-line note chose its heading for that line. */
const OWN_HEADING_VOTE = 10
const LABEL_VOTE = 3

/** The category that a statement's heading, label, verb and wording point to. */
export const categorise = (subject: Subject): Category => {
  const { statement, memory } = subject
  const tally = (category: Category): number =>
    VOTES[category].reduce((sum, [weight, holds]) => sum + (holds(subject) ? weight : 0), 0) +
    (statement.section === category
      ? memory.statements.length === 1 || genreOf(memory) === 'saved-fact'
        ? OWN_HEADING_VOTE
        : HEADING_VOTE
      : 0) +
    (labelRole(statement.label) === category ? LABEL_VOTE : 0)
  const tallies = CATEGORIES.map(tally)
  return CATEGORIES[tallies.indexOf(Math.max(...tallies))] ?? 'decision'
}
