import { oneOf, PROHIBITIONS, stem } from '@repolore/text/internal'
import { IRREGULAR_PAST, UNCHANGING, VERBS, type VerbKind } from './verbs.ts'

/** How a statement opens: with a report of what someone did, with an instruction, or with a subject of its own. */
export interface Opening {
  readonly form: 'report' | 'instruction' | 'claim'
  readonly verb?: VerbKind
}

const KINDS = new Map(
  Object.entries(VERBS).flatMap(([kind, verbs]) =>
    verbs.split(/\s+/).map((verb) => [stem(verb), kind as VerbKind] as const),
  ),
)
const COMMAND = oneOf('always', 'only', 'prefer', 'avoid', ...PROHIBITIONS)
const CONDITION = String.raw`(?:when|after|before|if|for|in|to)\b[^,]{3,120}`
const COMMAND_AFTER_CONDITION = oneOf('always', ...PROHIBITIONS, 'run|use|add|call|pass|check|make|keep')
/** "Never retry", or "When it fails, run the seeds". */
const COMMANDING = new RegExp(String.raw`^(?:${COMMAND}|${CONDITION}, ${COMMAND_AFTER_CONDITION})\b`, 'i')
/** After one of these, a word in -ed or -ing opened a verb phrase and not a noun phrase. */
const OBJECT_START =
  /^(?:the|a|an|that|to|on|against|from|with|in|for|all|every|each|two|three|it|its|their|up|out|why|how|`.*|\d.*)$/i

/** Reads a statement's opening. In a note written on purpose, a bare verb is an instruction. */
export const readOpening = (prose: string, onPurpose: boolean): Opening => {
  if (COMMANDING.test(prose)) return { form: 'instruction' }
  const [first = '', second = ''] = prose
    .toLowerCase()
    .replace(/^\w+ly (?=\w+ed\b)/, '')
    .split(/[ ,]+/, 2)
  const verb = KINDS.get(stem(Object.hasOwn(IRREGULAR_PAST, first) ? (IRREGULAR_PAST[first] ?? '') : first))
  const isPast =
    /^[a-z-]{2,}[^e]ed$|^agreed$/.test(first) ||
    Object.hasOwn(IRREGULAR_PAST, first) ||
    (UNCHANGING.has(first) && !onPurpose)
  // One establishes a connection or a baseline as well as a rule.
  if (isPast && first === 'established' && /^an?$/.test(second)) return { form: 'report', verb: 'change' }
  // To confirm that something holds is to state it again. To confirm or document a thing is only work.
  if (isPast && verb === 'restate' && !/ that /.test(prose.slice(0, 60))) return { form: 'report', verb: 'activity' }
  if (isPast) return { form: 'report', verb: verb ?? 'change' }
  if (!/^[a-z-]+$/.test(first)) return { form: 'claim' }
  if (first.endsWith('ing'))
    return verb && /^(?:the|that|on)$/.test(second) && !onPurpose ? { form: 'report', verb } : { form: 'claim' }
  if (first.endsWith('s')) return verb === 'intend' ? { form: 'report', verb } : { form: 'claim' }
  if (verb === 'intend') return { form: 'report', verb }
  if (!OBJECT_START.test(second)) return { form: 'claim' }
  return verb || onPurpose ? { form: 'instruction' } : { form: 'claim' }
}

/** Whether a decision only arranges the day's work, as in "Decided to review the draft". */
export const isAboutActivity = (prose: string): boolean => {
  const verb = /^\w+ed (?:to|against|on) (?:\w+ly )?(?!use\b)([a-z-]+)/i.exec(prose)?.[1]
  return verb !== undefined && ['activity', 'intend'].includes(KINDS.get(stem(verb.toLowerCase())) ?? '')
}
