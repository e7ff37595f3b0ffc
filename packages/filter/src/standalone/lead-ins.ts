import type { Shape, Statement } from '@repolore/core/internal'
import { sentencesOf } from '@repolore/text/internal'
import { roleOf } from './roles.ts'
import { ended, withoutAsides } from './trim.ts'

// A lead-in with what it leads to, on one line.

const LONGEST_CODE = 140
const LONGEST_LIST = 320
const COMMENT = /^\s*(?:\/\/|#(?![[!\w])|--\s|\/\*|\*|<!--|;)/
const WRONG = /❌|\b(?:wrong|bad|incorrect|before|broken|don'?t|not this|avoid|never|old|fails)\b/i
const RIGHT = /✅|\b(?:right|good|correct|after|fixed|do this|instead|new|works)\b/i
/** A lead-in that ends so is no sentence without what follows. */
const UNFINISHED =
  /(?:^\S+(?: \S+){0,3}|\b(?:this|these|following|follows|below|like|e\.g\.?|example|is|are|be|was|were|use|using|run|add|set|with|via|to|in|of|for|by|as|and|or|that|when|if|must|should|ha(?:s|ve)|needs?|requires?|includes?|because|two|three|four|pattern|order|steps|ways|things)|\b(?:following|these|two|three|four)\b[^.]{0,40}):$/i

/** A statement, and the statements under it. */
export interface StatementTree {
  readonly statement: Statement
  readonly children: Array<StatementTree>
}

/** A statement's words with what was taken into them. */
export interface Inlined {
  readonly text: string
  readonly parts: ReadonlyArray<Statement>
  readonly shapes: ReadonlyArray<Shape>
}

/** A short block of code as a span. Of a wrong and a right snippet it is the right one. */
const asSpan = (code: string): string | undefined => {
  let isWrong = false
  const lines = code.split('\n').flatMap((line) => {
    const [own = '', remark = ''] = COMMENT.test(line) ? ['', line] : line.split(/\s(?:\/\/|#) /)
    const verdict = WRONG.test(remark) || (RIGHT.test(remark) ? false : undefined)
    if (!own) isWrong = verdict ?? isWrong
    return own.trim() && !(verdict ?? isWrong) ? own.trim() : []
  })
  const [line = ''] = lines
  return lines.length === 1 && line.length <= LONGEST_CODE && !line.includes('`') ? `\`${line}\`` : undefined
}

const withLabel = ({ label, body }: Statement): string => (label && body ? `${label}: ${body}` : body || (label ?? ''))

/** Whether some children only complete their lead-in, and are no facts of their own. */
const completes = ({ statement, children }: StatementTree): boolean =>
  children.length > 0 &&
  children.every(
    (child) =>
      child.children.length === 0 &&
      !roleOf(child.statement.label) &&
      !child.statement.isUnticked &&
      !child.statement.shapes,
  ) &&
  (statement.body ? statement.body.endsWith(':') : roleOf(statement.label) !== undefined)

/** A statement with the list or the command that it leads in to, where that is short. */
export const inlined = (tree: StatementTree): Inlined => {
  const { statement, children } = tree
  const { body, code } = statement
  const items = children.map((child) => withoutAsides(withLabel(child.statement)).replace(/[.;,:]$/, ''))
  const list = `${body} ${items.join('; ')}`.trim()
  if (completes(tree) && (sentencesOf(body).at(-1) ?? '').length + items.join('; ').length <= LONGEST_LIST)
    return { text: ended(list), parts: [statement, ...children.map((child) => child.statement)], shapes: ['with-list'] }
  const [first] = children
  if (!body && first && roleOf(statement.label)) {
    const own = inlined(first)
    return { ...own, parts: [statement, ...own.parts] }
  }
  if (!body.endsWith(':')) return { text: body, parts: [statement], shapes: [] }
  const span = code && asSpan(code)
  if (span) return { text: `${roleOf(body) ? '' : body} ${span}`.trim(), parts: [statement], shapes: ['with-code'] }
  const sentences = sentencesOf(body)
  const isUnfinished = UNFINISHED.test(sentences.at(-1) ?? '')
  const text = isUnfinished ? sentences.slice(0, -1).join(' ') : ended(body)
  return { text, parts: [statement], shapes: ['part'] }
}
