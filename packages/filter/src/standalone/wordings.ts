// The ways to word one lesson. Words are joined and left out, and never changed.

import type { Shape, Statement } from '@repolore/core/internal'
import { type Inlined, inlined, type StatementTree } from './lead-ins.ts'
import type { Lesson } from './lessons.ts'
import type { Role } from './roles.ts'
import { ended, isStory, leans, opening, ownSentences } from './trim.ts'

/** Most facts should be shorter than this. */
const LENGTH = 300
/** A rule with its reason may be this long. */
const LONGEST = 380
const HALF = 170
const GIVES_REASON = /\b(?:because|since|otherwise|so that|due to|to (?:avoid|prevent))\b/i

/** A standalone statement before it has its subject and topic. */
export interface Draft extends Inlined {
  /** The part whose label and place it takes. */
  readonly lead: Statement
}

const draftOf = (tree: StatementTree): Draft => ({ ...inlined(tree), lead: tree.statement })

/** A long text as runs of sentences that each stand alone. */
const excerptsOf = (draft: Draft): Array<Draft> => {
  const sentences = ownSentences(draft.text)
  const excerpts: Array<Draft> = []
  for (let at = 0; at < sentences.length; ) {
    const first = sentences[at] ?? ''
    const taken = opening(sentences.slice(at), LENGTH)
    const next = sentences[at + taken.length]
    if (next && leans(next) && !isStory(next) && [...taken, next].join(' ').length <= LONGEST) taken.push(next)
    const shape = at > 0 ? ['excerpt' as const] : taken.length < sentences.length ? ['opening' as const] : []
    const isSkipped =
      (at > 0 && leans(first)) || (isStory(first) && sentences.length > 1 && !leans(sentences[at + 1] ?? 'it'))
    if (!isSkipped) excerpts.push({ ...draft, text: taken.join(' '), shapes: [...draft.shapes, ...shape] })
    at += isSkipped ? 1 : taken.length
  }
  return excerpts
}

const gist = ({ text }: Draft, length: number): string =>
  opening(
    ownSentences(text).filter((sentence) => !isStory(sentence)),
    length,
  ).join(' ')

const joined = (lead: Draft, other: Draft, texts: ReadonlyArray<string>, shape: Shape): Draft => ({
  lead: lead.lead,
  text: texts.join(' '),
  parts: [...lead.parts, ...other.parts],
  shapes: [...lead.shapes, shape],
})

/** A rule with one sentence of its reason, if it has none of its own and there is room. */
const withReason = (rule: Draft, cause: Draft | undefined): Draft => {
  const reason = cause && gist(cause, 0)
  const own =
    reason &&
    [rule.text, gist(rule, LENGTH - reason.length)].find((text) => text && text.length + reason.length <= LONGEST - 40)
  return cause && own && !GIVES_REASON.test(own)
    ? joined(rule, cause, [ended(own), `Why: ${reason}`], 'with-reason')
    : rule
}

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
  const trouble = [cause, problem, rules[0]].find((each) => each && gist(each, HALF))
  const remedy = fix && gist(fix, HALF)
  const mended =
    fix && trouble && remedy
      ? [joined(fix, trouble, [ended(gist(trouble, HALF)), `Fix: ${remedy}`], 'cause-and-fix')]
      : fix
        ? excerptsOf(fix)
        : []
  const own = [
    ...(stated ? (fix ? excerptsOf(stated) : reasoned(stated)) : []),
    ...mended,
    ...rules.flatMap(reasoned),
    ...[...fixes, ...drafts('use')].flatMap(excerptsOf),
  ]
  if (own.length > 0 || !(cause ?? problem)) return own
  // With nothing to mend it by, a cause may still be worth knowing, beside what it causes.
  return cause && problem && gist(cause, HALF)
    ? [joined(cause, problem, [ended(gist(problem, HALF)), `Cause: ${gist(cause, HALF)}`], 'with-reason')]
    : excerptsOf((cause ?? problem) as Draft)
}
