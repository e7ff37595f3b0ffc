import type { Statement } from '@repolore/core/internal'
import { joinLabel, labelRole, toLine } from '@repolore/text/internal'

const NARRATOR =
  /^(?:you|we|i|the (?:user|operator|developer|team|assistant|ai|agent)|claude(?: code)?|chatgpt|copilot|cursor|codex|gemini) (?:ha(?:ve|s|d) )?(?=(?:\w+ly |also |then )?(?:\w+ed|found|chose|made|set|kept|ran|wrote|built|put|split|hit|took|had|saw|learnt)\b)/i
const FILLER =
  /^(?:(?:also|then|additionally|concurrently|subsequently|finally|later|actively|successfully|explicitly|ultimately|eventually|further|formally),? )+/i
/** These only report that someone learnt the rest of the sentence. */
const LEAD_IN =
  /^(?:noted|noting|observed|discovered|found(?: out)?|learn(?:ed|t)|reali[sz]ed|identified|confirmed|reconfirmed|determined|verified|pointed out|clarified|documented|recorded|explained|flagged|it (?:was noted|turns out|turned out)) that (?!.*,? and (?:that |\w+ed\b))/i

/** A word in camelCase or snake_case is a name, and keeps its case. */
const capitalise = (text: string): string =>
  text.replace(/^\p{Ll}+(?=[ ,-])/u, (word) => word.charAt(0).toUpperCase() + word.slice(1))

/** A statement without its narrator and filler, so that it opens with its main verb if it has one. */
export const withoutNarrator = (body: string): string => {
  const rest = body.replace(FILLER, '').replace(NARRATOR, '').replace(FILLER, '')
  return rest === body ? body : capitalise(rest)
}

/** A statement as a fact that reads on its own. Its substance is never reworded or cut. */
export const wordFact = ({ label, body, parent, subject: given }: Statement): string => {
  const told = withoutNarrator(body)
  const plain = LEAD_IN.test(told) ? capitalise(told.replace(LEAD_IN, '')) : told
  if (given) return toLine(joinLabel({ label: given.text, body: given.text ? plain : capitalise(plain) }))
  const subject = (candidate: string | undefined): string | undefined => (labelRole(candidate) ? undefined : candidate)
  // A statement that names code says what it is about. Any other leans on the label above it.
  const needsParent =
    !plain.includes('`') ||
    /^(?:\w+ )?(?:it|this|these|they|the (?:issue|problem|bug|error|cause|failure))\b/i.test(plain)
  const inherited = needsParent ? (subject(parent?.label) ?? subject(parent?.parent?.label)) : undefined
  return toLine(joinLabel({ label: subject(label) ?? inherited, body: plain }))
}
