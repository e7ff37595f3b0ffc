import type { Statement } from '@repolore/core/internal'
import { applies, joinLabel, labelRole, oneOf, type TextRule, toLine } from '@repolore/text/internal'

const NARRATORS = oneOf(
  'you|we|i|the (?:user|operator|developer|team|assistant|ai|agent)',
  'claude(?: code)?|chatgpt|copilot|cursor|codex|gemini',
)
const PAST_VERB = String.raw`(?:\w+ed|found|chose|made|set|kept|ran|wrote|built|put|split|hit|took|had|saw|learnt)\b`
const FILLERS = oneOf(
  'also|then|additionally|concurrently|subsequently|finally|later|further',
  'actively|successfully|explicitly|ultimately|eventually|formally',
)
const LEARNING = oneOf(
  'noted|noting|observed|discovered|found(?: out)?|learn(?:ed|t)|reali[sz]ed|identified',
  'confirmed|reconfirmed|determined|verified|pointed out|clarified|documented|recorded|explained|flagged',
  'it (?:was noted|turns out|turned out)',
)

/** How a statement may open. All but the last are cut, because they say nothing about its subject. */
export const OPENINGS: Readonly<Record<'narrator' | 'filler' | 'leadIn' | 'pronoun', TextRule>> = {
  narrator: {
    id: 'narrator',
    pattern: new RegExp(String.raw`^${NARRATORS} (?:ha(?:ve|s|d) )?(?=(?:\w+ly |also |then )?${PAST_VERB})`, 'i'),
    matches: ['The user decided to stream rows.', 'We have also pinned it.'],
    rejects: ['The user table is sharded.', 'We never retry.'],
  },
  filler: {
    id: 'filler',
    pattern: new RegExp(`^(?:${FILLERS},? )+`, 'i'),
    matches: ['Finally, also pinned Node.'],
    rejects: ['Thenables are awaited.'],
  },
  leadIn: {
    id: 'lead-in',
    // With a second verb after "and", cutting the first would leave half a sentence.
    pattern: new RegExp(String.raw`^${LEARNING} that (?!.*,? and (?:that |\w+ed\b))`, 'i'),
    matches: ['Discovered that the cache is shared.'],
    rejects: ['Noted that it leaks, and patched it.', 'Discovered a leak.'],
  },
  pronoun: {
    id: 'pronoun',
    pattern: /^(?:\w+ )?(?:it|this|these|they|the (?:issue|problem|bug|error|cause|failure))\b/i,
    matches: ['Fixed it with `flush`.', 'The cause is `flush`.'],
    rejects: ['Items are flushed by `flush`.'],
  },
}

const without = ({ pattern }: TextRule, text: string): string => text.replace(pattern, '')

/** A word in camelCase or snake_case is a name, and keeps its case. */
const capitalise = (text: string): string =>
  text.replace(/^\p{Ll}+(?=[ ,-])/u, (word) => word.charAt(0).toUpperCase() + word.slice(1))

/** A statement without its narrator and filler, so that it opens with its main verb if it has one. */
export const withoutNarrator = (body: string): string => {
  const rest = without(OPENINGS.filler, without(OPENINGS.narrator, without(OPENINGS.filler, body)))
  return rest === body ? body : capitalise(rest)
}

/** A statement as a fact that reads on its own. Its substance is never reworded or cut. */
export const wordFact = ({ label, body, parent, subject: given }: Statement): string => {
  const told = withoutNarrator(body)
  const plain = applies(OPENINGS.leadIn, told) ? capitalise(without(OPENINGS.leadIn, told)) : told
  if (given) return toLine(joinLabel({ label: given.text, body: given.text ? plain : capitalise(plain) }))
  const subject = (candidate: string | undefined): string | undefined => (labelRole(candidate) ? undefined : candidate)
  // A statement that names code says what it is about. Any other leans on the label above it.
  const needsParent = !plain.includes('`') || applies(OPENINGS.pronoun, plain)
  const inherited = needsParent ? (subject(parent?.label) ?? subject(parent?.parent?.label)) : undefined
  return toLine(joinLabel({ label: subject(label) ?? inherited, body: plain }))
}
