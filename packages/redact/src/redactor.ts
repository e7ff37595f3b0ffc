import type { Finding, Kind, Rule } from './rule.ts'
import { RULES } from './rules/index.ts'
import { joinOverlaps, outside, type RuleScanner, ruleScanner, type Scanner, termScanner } from './scan.ts'
import { createStream, type RedactionStream } from './stream.ts'

/** What replaces a finding: `[email]`, `********`, `[email-1]` for each use of one value, or your own text. */
export type Style = 'label' | 'mask' | 'pseudonym' | ((finding: Finding, value: string) => string)

/** How a redactor differs from the default one. */
export interface RedactorOptions {
  readonly style?: Style | undefined
  /** Rules to run besides the built-in ones. */
  readonly rules?: ReadonlyArray<Rule> | undefined
  /** Runs only the built-in rules of these kinds. */
  readonly only?: ReadonlyArray<Kind> | undefined
  /** Terms to remove. They match inside words, ignoring case and accents. `*` and `?` are wildcards. */
  readonly deny?: ReadonlyArray<string> | undefined
  /** Terms to leave. A finding that lies wholly inside one is not reported. */
  readonly allow?: ReadonlyArray<string> | undefined
}

/** Finds and removes private text. */
export interface Redactor {
  /** The private ranges of a text: sorted, and never overlapping. `also` adds ranges found another way, such as names. */
  readonly find: (text: string, also?: ReadonlyArray<Finding>) => Array<Finding>
  /** The text with each finding replaced. */
  readonly redact: (text: string, also?: ReadonlyArray<Finding>) => string
  readonly stream: () => RedactionStream
}

const MASK = '********'
/** A replacement can bring a value closer to the word that marks it as secret, so the result is looked at again. */
const PASSES = 5
const KINDS = ['secret', 'email', 'phone', 'card', 'iban', 'ip', 'host', 'path', 'term', 'name']

const replacerFor = (style: Style): Exclude<Style, string> => {
  if (typeof style === 'function') return style
  if (style === 'mask') return () => MASK
  if (style === 'label') return ({ kind }) => `[${kind}]`
  // Numbers, not hashes: a hash of a phone number is undone by trying them all.
  const seen = new Map<string, Map<string, number>>()
  return ({ kind }, value) => {
    const numbers = seen.get(kind) ?? new Map<string, number>()
    const key = kind === 'secret' ? value : value.toLowerCase()
    seen.set(kind, numbers.set(key, numbers.get(key) ?? numbers.size + 1))
    return `[${kind}-${numbers.get(key)}]`
  }
}

let builtIn: RuleScanner | undefined

/** A scanner is slow to make, so all redactors without rules of their own share one, made on first use. */
const scannerFor = (rules: ReadonlyArray<Rule>, only: ReadonlyArray<Kind> | undefined): Scanner => {
  if (rules.length > 0) return ruleScanner([...RULES.filter(({ kind }) => only?.includes(kind) ?? true), ...rules])
  return (text) => {
    builtIn ??= ruleScanner(RULES)
    return builtIn(text, only)
  }
}

/** Makes a redactor. Make one and reuse it: pseudonyms are stable for as long as it lives. */
export const createRedactor = ({
  style = 'label',
  rules = [],
  only,
  deny = [],
  allow = [],
}: RedactorOptions = {}): Redactor => {
  const scanRules = scannerFor(rules, only)
  const scanDenied = termScanner(deny)
  const scanAllowed = termScanner(allow)
  const kinds = new Set([...KINDS, ...rules.map(({ kind }) => kind)])
  const scanLabels = ruleScanner([
    {
      id: 'label',
      kind: 'label',
      pattern: /\[(?<kind>[^[\]\n]{1,40}?)(?:-\d{1,9})?\]/,
      accept: (_, { groups }) => kinds.has(groups?.kind ?? ''),
    },
  ])
  const replacement = replacerFor(style)

  const find = (text: string, also: ReadonlyArray<Finding> = []): Array<Finding> => {
    const findings = joinOverlaps([...scanDenied(text), ...scanRules(text), ...also])
    if (findings.length === 0) return findings
    const labels = text.includes('[') ? joinOverlaps(scanLabels(text)) : []
    return outside(outside(findings, labels), scanAllowed(text))
  }

  const replace = (text: string, findings: ReadonlyArray<Finding>): string => {
    let result = ''
    let at = 0
    for (const finding of findings) {
      result += text.slice(at, finding.start) + replacement(finding, text.slice(finding.start, finding.end))
      at = finding.end
    }
    return result + text.slice(at)
  }

  const redact = (text: string, also: ReadonlyArray<Finding> = []): string => {
    let result = text
    let findings = find(text, also)
    for (let pass = 0; pass < PASSES && findings.length > 0; pass++) {
      result = replace(result, findings)
      // A caller's own replacements are not ours to judge.
      findings = typeof style === 'function' ? [] : find(result)
    }
    return result
  }

  return { find, redact, stream: () => createStream(redact) }
}

let shared: Redactor | undefined
const redactorFor = (options: RedactorOptions | undefined): Redactor => {
  if (options) return createRedactor(options)
  shared ??= createRedactor()
  return shared
}

/** The private ranges of a text. */
export const find = (text: string, options?: RedactorOptions): Array<Finding> => redactorFor(options).find(text)

/** The text with its private ranges replaced. */
export const redact = (text: string, options?: RedactorOptions): string => redactorFor(options).redact(text)
