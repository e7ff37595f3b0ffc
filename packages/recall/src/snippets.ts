import type { Checkout, Memory } from '@repolore/core'
import { type Candidate, type ParsedMemory, type Statement, whyNotInForce } from '@repolore/core/internal'
import { parseMemory, toCandidates, withStandaloneStatements } from '@repolore/filter/internal'
import { withinLimits } from '@repolore/markdown/internal'
import { redact } from '@repolore/redact'
import { coverage, type Terms, termsOf, toLine, withText } from '@repolore/text/internal'

/** A statement that can answer a question. The best snippets of one memory make its extract. */
export interface Snippet {
  readonly candidate: Candidate
  /** Its text after its headings and labels, which is what a question is matched with. */
  readonly words: string
  /** The terms of those words. */
  readonly terms: Terms
}

/** A part whose terms the standalone statements on its lines hold to this share adds nothing to them. */
const COVERED = 0.7

const withCode = (candidate: Candidate): Candidate => {
  const { code } = candidate.statement
  if (!code) return candidate
  // Redacted first, because a private key is known by its lines.
  const spans = redact(code)
    .replaceAll('`', "'")
    .split('\n')
    .filter((line) => line.trim())
  return withText(candidate, toLine(`${candidate.text} ${spans.map((line) => `\`${line}\``).join(' / ')}`))
}

/** The statements that a sync would make, and what they leave out: code, symptoms and stories answer questions too. */
const statementsOf = (parsed: ParsedMemory): ReadonlyArray<Statement> => {
  const { statements: standalone, parts = [] } = withStandaloneStatements(parsed)
  const onLine = new Map<number, string>()
  for (const { lines: [first, last] = [0, 0], label = '', body } of parts.length > 0 ? standalone : [])
    for (let line = first; line <= last; line++) onLine.set(line, `${onLine.get(line) ?? ''} ${label} ${body}`)
  const isLeft = ({ lines, body, code }: Statement): boolean =>
    code !== undefined || coverage(termsOf(body), termsOf(onLine.get(lines?.[0] ?? 0) ?? '')) < COVERED
  return [...standalone, ...parts.filter(isLeft)].sort((a, b) => (a.lines?.[0] ?? 0) - (b.lines?.[0] ?? 0))
}

/** What a record says that is not known to be in force must not pass for a decision. */
const withStatus = (candidate: Candidate): Candidate => {
  const { memory, text } = candidate
  return whyNotInForce(memory) ? { ...candidate, text: `(Status: ${toLine(memory.status ?? '')}) ${text}` } : candidate
}

/** The snippets of a memory, in its order. */
export const snippetsOf = (whole: Memory, checkout: Checkout): Array<Snippet> => {
  const parsed = parseMemory({ ...whole, body: withinLimits(whole.body).body }, { withCode: true })
  return toCandidates([{ ...parsed, statements: statementsOf(parsed) }], checkout)
    .map(withCode)
    .map((candidate) => {
      const headings = parsed.onPurpose ? (candidate.statement.headings ?? []).slice(-2).map(({ text }) => text) : []
      const words = [...headings, candidate.labels, candidate.text].join(' ').trim()
      return { candidate: withStatus(candidate), words, terms: termsOf(words) }
    })
}
