import type { Statement } from '@repolore/core/internal'
import { sectionKind } from '@repolore/text/internal'
import type { StatementTree } from './lead-ins.ts'
import type { Role } from './roles.ts'
import { roleOf } from './roles.ts'

/** The parts of one lesson: perhaps a claim, and the labelled parts that follow it. */
export interface Lesson {
  readonly claim: StatementTree | undefined
  readonly parts: Array<{ readonly role: Role; readonly name: string; readonly tree: StatementTree }>
}

/** Statements as trees. A parent that is only a label is no statement, and is found through its children. */
export const treesOf = (statements: ReadonlyArray<Statement>): Array<StatementTree> => {
  const known = new Map<Statement, StatementTree>()
  const roots: Array<StatementTree> = []
  const place = (statement: Statement): StatementTree => {
    const tree = known.get(statement) ?? { statement, children: [] }
    if (!known.has(statement)) (statement.parent ? place(statement.parent).children : roots).push(tree)
    known.set(statement, tree)
    return tree
  }
  statements.forEach(place)
  return roots
}

/**
 * Gathers siblings into lessons. A part with a role, by its label or as the first under its heading, joins the lesson
 * before it, until a name recurs or a heading with a subject of its own begins. `parent` is the claim of its children.
 */
export const lessonsAmong = (siblings: ReadonlyArray<StatementTree>, parent?: StatementTree): Array<Lesson> => {
  const lessons: Array<Lesson> = []
  let open: Lesson | undefined = parent && { claim: parent, parts: [] }
  if (open) lessons.push(open)
  let before: Statement | undefined
  for (const tree of siblings) {
    const { label, body, code, headings = [] } = tree.statement
    const heading = parent ? undefined : headings.at(-1)
    const isFirst = heading !== undefined && heading !== before?.headings?.at(-1)
    const isUnderRole = roleOf(heading?.text) !== undefined
    if (isFirst && !isUnderRole) open = undefined
    const name =
      [label, code && body, isFirst ? heading.text : undefined].find((each) => roleOf(each || undefined)) || undefined
    // "Issue: #53" points to a ticket, and tells of no problem.
    const role = name && /^#\d/.test(body) ? 'detail' : roleOf(name)
    before = tree.statement
    if (!role || !name) {
      const own = { claim: tree, parts: [] }
      lessons.push(own)
      // What happened when is no claim that a cause or a fix could belong to.
      if (!isUnderRole) open = sectionKind(heading?.text ?? '') === 'status' ? undefined : own
      continue
    }
    const isNew =
      open?.parts.some((part) => part.name === name && role !== 'detail') ||
      (role === 'problem' && open?.parts.some((part) => part.role === 'fix'))
    if (!open || isNew) {
      open = { claim: undefined, parts: [] }
      lessons.push(open)
    }
    open.parts.push({ role, name, tree })
  }
  return lessons
}
