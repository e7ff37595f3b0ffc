import { leadFinder } from './keywords.ts'
import type { Finding, Rule } from './rule.ts'
import { foldedView, rawView, type View, visibleView } from './view.ts'

/** Finds ranges in a text. They may overlap. */
export type Scanner = (text: string) => Array<Finding>

const escapePattern = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')

const valueRange = (match: RegExpExecArray): readonly [number, number] => {
  const groups = match.indices?.groups
  for (const name in groups) {
    const range = groups[name]
    if (range && name.startsWith('value')) return range
  }
  return [match.index, match.index + match[0].length]
}

/** Finds one rule's ranges in a text, and hands each to `found`. */
const matcher = (rule: Rule): ((text: string, found: (start: number, end: number) => void) => void) => {
  const flags = rule.pattern.flags.replace(/[dgy]/g, '')
  const pattern = new RegExp(rule.pattern, `${flags}g${rule.pattern.source.includes('(?<value') ? 'd' : ''}`)
  return (text, found) => {
    pattern.lastIndex = 0
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const [start, end] = valueRange(match)
      if (match[0] === '') pattern.lastIndex += (text.codePointAt(match.index) ?? 0) > 0xffff ? 2 : 1
      if (start < end && (rule.accept?.(text.slice(start, end), match) ?? true)) found(start, end)
      // A refused value may hold the next name, as in `key=token=…`, so the search goes on from its start.
      else if (start > match.index) pattern.lastIndex = Math.min(pattern.lastIndex, Math.max(start, end - 64))
    }
  }
}

/** Runs rules on the text as a reader sees it, and as it stands: an invisible character may split a secret or end it. */
export const ruleScanner = (rules: ReadonlyArray<Rule>): Scanner => {
  const compiled = rules.map((rule) => ({ ...rule, match: matcher(rule) }))
  const leadsIn = leadFinder(rules.map(({ keywords }) => keywords ?? []))
  const unkeyed = rules.flatMap(({ keywords }, rule) => (keywords ? [] : [rule]))
  const scan = ({ text, locate }: View, findings: Array<Finding>): void => {
    const leads = leadsIn(text)
    for (const rule of unkeyed) leads.push({ rule, start: 0, end: text.length })
    const found: Array<readonly [rank: number, finding: Finding]> = []
    for (const lead of leads) {
      const rule = compiled[lead.rule]
      rule?.match(text.slice(lead.start, lead.end), (start, end) =>
        found.push([lead.rule, { ...locate(lead.start + start, lead.start + end), kind: rule.kind, rule: rule.id }]),
      )
    }
    for (const [, finding] of found.sort((a, b) => a[0] - b[0])) findings.push(finding)
  }
  return (text) => {
    const findings: Array<Finding> = []
    const visible = visibleView(text)
    scan(visible, findings)
    if (visible.text !== text) scan(rawView(text), findings)
    return findings
  }
}

/** Finds terms inside words, ignoring case, accents, and what separates a term's own words. */
export const termScanner = (terms: ReadonlyArray<string>): Scanner => {
  const sources = terms
    .map((term) => foldedView(term).text.trim())
    .filter(Boolean)
    .sort((a, b) => b.length - a.length)
    .map((term) =>
      term
        .split(/\s+|(?<=\w)[_-](?=\w)/)
        .map(escapePattern)
        .join('[ \\t_.-]{0,8}'),
    )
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
