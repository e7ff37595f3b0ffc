// The ways to word one lesson. Words are joined and left out, and never changed.

import type { Shape, Statement } from '@repolore/core/internal'
import { type Inlined, inlined, type StatementTree } from './lead-ins.ts'
import type { Lesson } from './lessons.ts'
import type { Role } from './roles.ts'
import { ended, isIncident, isStory, leans, opening, ownSentences } from './trim.ts'

/** Most facts should be shorter than this. */
const LENGTH = 300
/** A unit that its author wrote as one may be this long. */
const LONGEST = 440
const HALF = 210
const GIVES_REASON = /\b(?:because|since|otherwise|so that|due to|to (?:avoid|prevent))\b/i

/** A standalone statement before it has its subject and topic. */
export interface Draft extends Inlined {
  /** The part whose label and place it takes. */
  readonly lead: Statement
}

const draftOf = (tree: StatementTree): Draft => ({ ...inlined(tree), lead: tree.statement })

const withShape = (draft: Draft, shape: Shape): Draft => ({ ...draft, shapes: [...draft.shapes, shape] })

/** The sentences that say something other than how it was learnt. */
const substanceOf = (text: string): Array<string> => ownSentences(text).filter((sentence) => !isStory(sentence))

/** A text whole if it fits a line, and else as runs of sentences. */
const excerptsOf = (draft: Draft): Array<Draft> => {
  const sentences = ownSentences(draft.text)
  const substance = substanceOf(draft.text)
  const length = substance.join(' ').length <= LONGEST ? LONGEST + 1 : LENGTH
  const excerpts: Array<Draft> = []
  for (let at = 0; at < sentences.length; ) {
    const first = sentences[at] ?? ''
    const taken = opening(sentences.slice(at), length)
    const next = sentences[at + taken.length]
    if (next && leans(next) && !isStory(next) && [...taken, next].join(' ').length <= LONGEST) taken.push(next)
    const shape = at > 0 ? ['excerpt' as const] : taken.length < substance.length ? ['opening' as const] : []
    const isSkipped =
      (at > 0 && leans(first)) || (isStory(first) && sentences.length > 1 && !leans(sentences[at + 1] ?? 'it'))
    if (!isSkipped) excerpts.push({ ...draft, text: taken.join(' '), shapes: [...draft.shapes, ...shape] })
    at += isSkipped ? 1 : taken.length
  }
  return excerpts
}

const gist = ({ text }: Draft, length: number): string => opening(substanceOf(text), length).join(' ')

const joined = (lead: Draft, other: Draft, texts: ReadonlyArray<string>, shape: Shape): Draft => ({
  lead: lead.lead,
  text: texts.join(' '),
  parts: [...lead.parts, ...other.parts],
  shapes: [...lead.shapes, shape],
})

/** A rule with one sentence of its reason, if it has none of its own, there is room, and that is no incident. The rule is never cut for it. */
const withReason = (rule: Draft, cause: Draft | undefined): Draft => {
  const reason = cause && gist(cause, 0)
  const fits = reason && !isIncident(reason) && rule.text.length + reason.length <= LONGEST - 40
  return cause && fits && !GIVES_REASON.test(rule.text)
    ? joined(rule, cause, [ended(rule.text), `Why: ${reason}`], 'with-reason')
    : rule
}

/** A trouble with its fix. The fix has the first claim on the room. */
const withFix = (trouble: Draft, fix: Draft): Draft => {
  const remedy = gist(fix, LONGEST - gist(trouble, 0).length)
  const told = gist(trouble, Math.min(HALF, LONGEST - remedy.length))
  const draft = joined(fix, trouble, [ended(told), `Fix: ${remedy}`], 'cause-and-fix')
  return remedy === substanceOf(fix.text).join(' ') ? draft : withShape(draft, 'opening')
}

const asParts = (draft: Draft): Array<Draft> => excerptsOf(withShape(draft, 'part'))

/** The wordings of one lesson. A symptom, or a reason without its rule, is none. */
export const wordingsOf = ({ claim, parts }: Lesson): Array<Draft> => {
  const drafts = (role: Role): Array<Draft> =>
    parts.flatMap((part) => (part.role === role ? draftOf(part.tree) : [])).filter(({ text }) => text)
  const [[problem], [cause], [fix, ...fixes], rules] = [
    drafts('problem'),
    drafts('cause'),
    drafts('fix'),
    drafts('rule'),
  ]
  const stated = claim && draftOf(claim)
  const reasoned = (draft: Draft): Array<Draft> =>
    excerptsOf(draft).map((each, at) => (at === 0 ? withReason(each, cause) : each))
  const trouble = [cause, problem, rules[0], stated].find((each) => each && gist(each, HALF))
  const mended = fix && (trouble && gist(fix, HALF) ? [withFix(trouble, fix)] : asParts(fix))
  const own = [
    ...(stated ? (fix ? asParts(stated) : reasoned(stated)) : []),
    ...(mended ?? []),
    ...rules.flatMap(reasoned),
    ...fixes.flatMap(asParts),
    ...drafts('use').flatMap(excerptsOf),
  ]
  if (own.length > 0) return own
  // With nothing to mend it by, a cause may still be worth knowing, beside what it causes.
  if (cause && problem && gist(cause, HALF))
    return [
      withShape(
        joined(cause, problem, [ended(gist(problem, HALF)), `Cause: ${gist(cause, HALF)}`], 'with-reason'),
        'part',
      ),
    ]
  return [cause ?? problem].flatMap((alone) => (alone ? asParts(alone) : []))
}
