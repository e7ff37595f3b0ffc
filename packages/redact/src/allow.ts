import type { Finding } from './rule.ts'
import { joinOverlaps, outside, termScanner } from './scan.ts'

const DOMAIN = /^(?:\*?@|\*\.)([\w-]+(?:\.[\w-]+)*)$/

/** Gives a function that takes out the findings which lie inside an allowed term or pattern, or at an allowed domain. */
export const allowing = (
  allow: ReadonlyArray<string | RegExp>,
): ((findings: Array<Finding>, text: string) => Array<Finding>) => {
  if (allow.length === 0) return (findings) => findings
  const terms = allow.filter((entry) => typeof entry === 'string')
  const scanTerms = termScanner(terms)
  const patterns = allow
    .filter((entry) => typeof entry !== 'string')
    .map((pattern) => new RegExp(pattern, `${pattern.flags.replace(/[gy]/g, '')}g`))
  const domains = terms.flatMap((term) => DOMAIN.exec(term.trim().toLowerCase())?.[1] ?? [])
  return (findings, text) => {
    const matched = patterns.flatMap((pattern) =>
      [...text.matchAll(pattern)].map(({ 0: match, index }) => ({
        start: index,
        end: index + match.length,
        kind: '',
        rule: '',
      })),
    )
    return outside(outside(findings, scanTerms(text)), joinOverlaps(matched)).filter(({ start, end, kind }) => {
      const value = text.slice(start, end)
      const host = `.${value.toLowerCase().replace(/.*@/, '')}`
      const isAtDomain = (kind === 'email' || kind === 'host') && domains.some((domain) => host.endsWith(`.${domain}`))
      // A pattern with anchors is meant for the finding alone.
      return !isAtDomain && !patterns.some((pattern) => value.match(pattern)?.[0] === value)
    })
  }
}
