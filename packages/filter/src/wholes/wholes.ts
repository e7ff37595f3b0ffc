import { dirname, join } from 'node:path'
import type { Memory } from '@repolore/core'
import type { ParsedMemory, Shape, Statement } from '@repolore/core/internal'
import type { Inlined, Outline } from './inline.ts'
import { inlined } from './inline.ts'
import type { Lesson } from './lessons.ts'
import { lessonsAmong, outlinesOf } from './lessons.ts'
import type { Role } from './roles.ts'
import { subjectFor } from './subject.ts'
import { ended, isStory, leans, opening, ownSentences } from './trim.ts'

// Finds the units of a note that stand alone. Words are joined and left out, and never changed.

/** Most facts should be shorter than this. */
const LENGTH = 300
/** A rule with its reason may be this long. */
const LONGEST = 380
const HALF = 170
const GIVES_REASON = /\b(?:because|since|otherwise|so that|due to|to (?:avoid|prevent))\b/i

/** A whole before it has its subject and topic. */
interface Draft extends Inlined {
  /** The part whose label and place it takes. */
  readonly lead: Statement
}

const draftOf = (outline: Outline): Draft => ({ ...inlined(outline), lead: outline.statement })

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
const wordingsOf = ({ claim, parts }: Lesson): Array<Draft> => {
  const drafts = (role: Role): Array<Draft> =>
    parts.flatMap((part) => (part.role === role ? draftOf(part.outline) : [])).filter(({ text }) => text)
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

const toStatement = ({ lead, text, parts, shapes }: Draft, topic: string, memory: Memory): Statement => ({
  ...lead,
  body: text,
  code: undefined,
  subject: { text: subjectFor(lead, text, memory) },
  topic,
  shapes: [...(lead.shapes ?? []), ...shapes],
  lines: [
    Math.min(...parts.map(({ lines }) => lines?.[0] ?? 1)),
    Math.max(...parts.map(({ lines }) => lines?.[1] ?? 1)),
  ],
  hasPersonLink: parts.some(({ hasPersonLink }) => hasPersonLink),
  hidden: parts.find(({ hidden }) => hidden)?.hidden,
})

/** A line of an index, as what it says after its link. */
const withoutLink = (statement: Statement): Statement => {
  const [, title = '', hook] = (statement.linksTo && /^(.{1,120}?)(?: [—–-]+|:) (.+)/.exec(statement.body)) || []
  return hook ? { ...statement, label: /\.md$|_/.test(title) ? undefined : title, body: hook } : statement
}

/** A note with its statements made whole. A recorder's summary and a saved fact have whole ones already. */
export const withWholes = (memory: ParsedMemory): ParsedMemory => {
  if (memory.genre === 'summary' || memory.genre === 'saved-fact') return memory
  const path = memory.origin?.path ?? memory.id
  const isDescribed = memory.traits?.includes('described') ?? false
  const statements: Array<Statement> = []
  let count = 0
  const visit = (lessons: ReadonlyArray<Lesson>): void => {
    for (const lesson of lessons) {
      const { claim, parts } = lesson
      // An item's labelled children are parts of its own lesson.
      const [first, ...rest] = claim && parts.length === 0 ? lessonsAmong(claim.children, claim) : [lesson]
      const drafts = wordingsOf(first ?? lesson)
      // A description, the first lesson under it and the index's line for the note all say the same.
      const linksTo = claim?.statement.linksTo
      const topic = linksTo ? join(dirname(path), linksTo) : isDescribed && count < 2 ? path : `${memory.id} ${count}`
      count++
      for (const draft of drafts) statements.push(toStatement(draft, topic, memory))
      const used = new Set(drafts.flatMap((draft) => draft.parts))
      const isLeft = ({ statement }: Outline): boolean => !used.has(statement)
      visit(rest.filter((each) => !each.claim || isLeft(each.claim)))
      const below = [
        ...(parts.length > 0 && claim ? [claim] : []),
        ...(first ?? lesson).parts.flatMap(({ role, outline }) =>
          role === 'detail' || role === 'problem' || role === 'cause' ? [] : outline,
        ),
      ]
      for (const { children } of below) visit(lessonsAmong(children.filter(isLeft)))
    }
  }
  const own = memory.statements.map((statement, at) =>
    isDescribed && at === 0 ? { ...statement, shapes: ['description' as const] } : withoutLink(statement),
  )
  visit(lessonsAmong(outlinesOf(own)))
  return { ...memory, statements, parts: memory.statements }
}
