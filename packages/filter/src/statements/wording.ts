import { type Checkout, nameFinder } from '@repolore/core'
import { joinLabel, toLine } from '../text/line.ts'
import type { Statement } from './parse.ts'
import { labelRole } from './sections.ts'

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

const escapePattern = (text: string): string => text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&')

const createRelativiser = (checkout: Checkout): ((text: string) => string) => {
  if (checkout.roots.length === 0) return (text) => text
  const roots = checkout.roots
    .toSorted((a, b) => b.length - a.length)
    .map((root) => root.split(/[\\/]/).map(escapePattern).join('[\\\\/]+'))
  const inside = new RegExp(
    String.raw`(?<![\w.-])(?:file:/{2,3})?(?:${roots.join('|')})(?![\w-]|\.\w)[\\/]*([^\s\x60]*)`,
    'gi',
  )
  const elsewhere = /(?<=^|[\s`(])(?:~|[A-Za-z]:)?[\\/][^\s`]{3,400}/g
  const findNames = nameFinder(checkout.names)
  const relativeTail = (path: string): string => {
    const parts = path.split(/[\\/]+/)
    const at = parts.findIndex((part, index) => index > 1 && findNames(part).length > 0)
    const tail = parts.slice(at + 1).join('/')
    return at > 0 && tail && checkout.findPath(tail.replace(/[.,;)]+$/, '')).length > 0 ? tail : path
  }
  return (text) =>
    /[\\/]/.test(text)
      ? text
          .replace(inside, (_, rest: string) => (/^[\w.]*\w/.test(rest) ? rest.replaceAll('\\', '/') : `./${rest}`))
          .replace(elsewhere, relativeTail)
      : text
}

const relativisers = new WeakMap<Checkout, (text: string) => string>()

/** Makes the paths inside the repository relative, whichever clone or machine the memory saw them on. */
export const pathRelativiser = (checkout: Checkout): ((text: string) => string) => {
  const relativiser = relativisers.get(checkout) ?? createRelativiser(checkout)
  relativisers.set(checkout, relativiser)
  return relativiser
}

/** A statement as a fact that reads on its own. Its substance is never reworded or cut. */
export const wordFact = ({ label, body, parent }: Statement): string => {
  const told = withoutNarrator(body)
  const plain = LEAD_IN.test(told) ? capitalise(told.replace(LEAD_IN, '')) : told
  const subject = (candidate: string | undefined): string | undefined => (labelRole(candidate) ? undefined : candidate)
  // A statement that names code says what it is about. Any other leans on the label above it.
  const needsParent =
    !plain.includes('`') ||
    /^(?:\w+ )?(?:it|this|these|they|the (?:issue|problem|bug|error|cause|failure))\b/i.test(plain)
  const inherited = needsParent ? (subject(parent?.label) ?? subject(parent?.parent?.label)) : undefined
  return toLine(joinLabel({ label: subject(label) ?? inherited, body: plain }))
}
