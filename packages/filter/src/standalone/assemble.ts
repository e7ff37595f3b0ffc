// Puts a note's parts together into statements that stand alone: a rule with its reason, or a cause with its fix.

import { dirname, join } from 'node:path'
import type { Memory } from '@repolore/core'
import type { ParsedMemory, Statement } from '@repolore/core/internal'
import { withDecisionsMarked } from './decisions.ts'
import type { StatementTree } from './lead-ins.ts'
import { type Lesson, lessonsAmong, treesOf } from './lessons.ts'
import { contraryOf, subjectFor } from './subject.ts'
import { type Draft, wordingsOf } from './wordings.ts'

const toStatement = ({ lead, text, parts, shapes }: Draft, topic: string, memory: Memory): Statement => ({
  ...lead,
  body: text,
  code: undefined,
  subject: { text: subjectFor(lead, text, memory) },
  topic,
  shapes: [...(lead.shapes ?? []), ...shapes, ...(contraryOf(lead) ? ['part' as const] : [])],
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

/** A note with statements that stand alone. Those of a recorder's summary and of a saved fact do already. */
export const withStandaloneStatements = (memory: ParsedMemory): ParsedMemory => {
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
      const isLeft = ({ statement }: StatementTree): boolean => !used.has(statement)
      visit(rest.filter((each) => !each.claim || isLeft(each.claim)))
      const below = [
        ...(parts.length > 0 && claim ? [claim] : []),
        ...(first ?? lesson).parts.flatMap(({ role, tree }) =>
          role === 'detail' || role === 'problem' || role === 'cause' ? [] : tree,
        ),
      ]
      for (const { children } of below) visit(lessonsAmong(children.filter(isLeft)))
    }
  }
  const own = memory.statements.map((statement, at) =>
    isDescribed && at === 0 ? { ...statement, shapes: ['description' as const] } : withoutLink(statement),
  )
  visit(lessonsAmong(treesOf(own)))
  const marked = memory.genre === 'decision-record' ? withDecisionsMarked(statements) : statements
  return { ...memory, statements: marked, parts: memory.statements }
}
