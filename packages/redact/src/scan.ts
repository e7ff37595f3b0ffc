import { type Lead, leadFinder } from './keywords.ts'
import type { Finding, Kind, Rule, TestedRule } from './rule.ts'
import { urlDecodedViews } from './url-encoded.ts'
import { foldedView, type View, visibleView } from './view.ts'

/** Finds ranges in a text. They may overlap. */
export type Scanner = (text: string) => Array<Finding>

/** The same, perhaps with only the rules of some kinds. */
export type RuleScanner = (text: string, only?: ReadonlyArray<Kind>) => Array<Finding>

const escapePattern = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')

/** A rule, made ready to run. */
interface Compiled {
  readonly id: string
  readonly kind: Kind
  readonly accept: Rule['accept']
  readonly pattern: RegExp
  /** The same with the groups' offsets, which are slow to get and needed only for a finding. */
  readonly placing: RegExp
  readonly valueGroups: ReadonlyArray<string>
  readonly linesAfter: number
  readonly gate: RegExp | undefined
}

const compile = ({ id, kind, accept, pattern, linesAfter = 0, gate }: Rule & Partial<TestedRule>): Compiled => {
  const flags = pattern.flags.replace(/[dgy]/g, '')
  const valueGroups = pattern.source.match(/(?<=\(\?<)value[\w$]*(?=>)/g) ?? []
  return {
    id,
    kind,
    accept,
    valueGroups,
    linesAfter,
    gate,
    pattern: new RegExp(pattern, `${flags}g`),
    placing: new RegExp(pattern, `${flags}dy`),
  }
}

/** The ranges that a rule finds in a text. */
const rangesOf = (
  { pattern, placing, valueGroups, accept }: Compiled,
  text: string,
): Array<readonly [number, number]> => {
  const ranges: Array<readonly [number, number]> = []
  pattern.lastIndex = 0
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const { groups, index } = match
    const group = valueGroups.find((name) => groups?.[name] !== undefined)
    const value = (group && groups?.[group]) ?? match[0]
    if (match[0] === '') pattern.lastIndex += (text.codePointAt(index) ?? 0) > 0xffff ? 2 : 1
    if (value !== '' && (accept?.(value, match) ?? true)) {
      placing.lastIndex = index
      ranges.push((group ? placing.exec(text)?.indices?.groups?.[group] : undefined) ?? [index, index + value.length])
    } else if (group) {
      // A refused value may hold the next name, as in `key=token=…`, so the search goes on from its start.
      const start = index + match[0].indexOf(value, 1)
      if (start > index) pattern.lastIndex = Math.min(pattern.lastIndex, Math.max(start, start + value.length - 64))
    }
  }
  return ranges
}

/** A lead's line, and some lines after it. */
const linesAt = (text: string, { start, end }: Lead, linesAfter: number): string => {
  let last = end
  for (let line = 0; line < linesAfter && last >= 0; line++) last = text.indexOf('\n', last + 1)
  return text.slice(start, last < 0 ? undefined : last)
}

/**
 * Runs rules on the text as a reader sees it, and on its URL-encoded stretches once they are decoded. A line that
 * looks different from how it is written is also read as written: an invisible character may split a secret or end it.
 */
export const ruleScanner = (rules: ReadonlyArray<Rule>): RuleScanner => {
  // Most rules never meet a keyword.
  const compiled: Array<Compiled | undefined> = rules.map(() => undefined)
  const leadsIn = leadFinder(rules)
  const unkeyed = rules.flatMap(({ keywords }, rule) => (keywords ? [] : [rule]))
  const scan = (
    { text, locate }: Omit<View, 'differences'>,
    findings: Array<Finding>,
    only?: ReadonlyArray<Kind>,
  ): void => {
    const leads = leadsIn(text)
    for (const rule of unkeyed) leads.push({ rule, start: 0, end: text.length })
    const found: Array<readonly [rank: number, finding: Finding]> = []
    for (const lead of leads) {
      compiled[lead.rule] ??= compile(rules[lead.rule] as Rule)
      const rule = compiled[lead.rule] as Compiled
      if (only && !only.includes(rule.kind)) continue
      if (rule.gate?.test(linesAt(text, lead, Math.min(rule.linesAfter, 1))) === false) continue
      const lines = linesAt(text, lead, rule.linesAfter)
      for (const range of rangesOf(rule, lines)) {
        const { start, end } = locate(lead.start + range[0], lead.start + range[1])
        found.push([lead.rule, { start, end, kind: rule.kind, rule: rule.id }])
      }
    }
    if (found.length > 1) found.sort((a, b) => a[0] - b[0])
    for (const each of found) findings.push(each[1])
  }
  return (text, only) => {
    const findings: Array<Finding> = []
    const visible = visibleView(text)
    scan(visible, findings, only)
    for (const view of urlDecodedViews(text)) scan(view, findings, only)
    let end = -1
    for (const at of visible.differences) {
      if (at <= end) continue
      const start = text.lastIndexOf('\n', at) + 1
      end = text.indexOf('\n', at)
      if (end < 0) end = text.length
      scan(
        { text: text.slice(start, end), locate: (from, to) => ({ start: start + from, end: start + to }) },
        findings,
        only,
      )
    }
    return findings
  }
}

/** What the joints and wildcards of a term match. Each is bounded, so that no term can backtrack for long. */
const JOINTS: Readonly<Record<string, string>> = { '*': '[^\\n]{0,24}?', '?': '[^\\n]?', ' ': '[ \\t_.-]{0,8}' }
const MOST_STARS = 3

const termPattern = (term: string): string => {
  // A term matches inside words anyway, so outer wildcards add nothing. In `A*` the star is part of the name.
  const core = term.replace(/^(?:\.?\*|[?*])+[./]?|[./]?[*?]+$/g, '').trim()
  if (core.length < 3 && core !== term) return escapePattern(term)
  let stars = 0
  return (
    core
      // A full stop after a word ends the sentence in which someone typed the term.
      .replace(/(?<=[a-z]{4})\.$/, '')
      .replace(/\s*\.?\*+\s*/g, (star) => (++stars > MOST_STARS ? ' ' : star.trim().slice(-1)))
      .replace(/\s+|(?<=\w)[_-](?=\w)/g, ' ')
      .split(/([*? ])/)
      .map((part, at) => (at % 2 === 1 ? JOINTS[part] : escapePattern(part)))
      .join('')
  )
}

/** Finds terms inside words, ignoring case, accents, and what separates a term's own words. */
export const termScanner = (terms: ReadonlyArray<string>): Scanner => {
  const sources = terms
    .map((term) => foldedView(term).text.trim())
    .filter(Boolean)
    .sort((a, b) => b.length - a.length)
    .map(termPattern)
  if (sources.length === 0) return () => []
  const pattern = new RegExp(sources.join('|'), 'g')
  return (text) => {
    const view = foldedView(text)
    return [...view.text.matchAll(pattern)].map(({ index, 0: match }) => ({
      ...view.locate(index, index + match.length),
      kind: 'term',
      rule: 'denied-term',
    }))
  }
}

/** Sorts findings and joins those that overlap. The one listed first gives the whole its kind. */
export const joinOverlaps = (findings: ReadonlyArray<Finding>): Array<Finding> => {
  const joined: Array<{ finding: Finding; rank: number }> = []
  const sorted = findings.map((finding, rank) => ({ finding, rank })).sort((a, b) => a.finding.start - b.finding.start)
  for (const next of sorted) {
    const last = joined.at(-1)
    if (!last || next.finding.start >= last.finding.end) {
      joined.push(next)
      continue
    }
    const { finding, rank } = next.rank < last.rank ? next : last
    last.finding = { ...finding, start: last.finding.start, end: Math.max(last.finding.end, next.finding.end) }
    last.rank = rank
  }
  return joined.map(({ finding }) => finding)
}

/** The findings that lie inside none of the ranges. Both lists are sorted, and neither overlaps itself. */
export const outside = (findings: ReadonlyArray<Finding>, ranges: ReadonlyArray<Finding>): Array<Finding> => {
  let at = 0
  return findings.filter(({ start, end }) => {
    while ((ranges[at]?.end ?? Number.POSITIVE_INFINITY) < end) at++
    return !((ranges[at]?.start ?? Number.POSITIVE_INFINITY) <= start)
  })
}
