import type { Checkout } from '@repolore/core'
import { missingMentions } from '@repolore/filter/internal'
import { describeDeparture, findDepartures } from '@repolore/repository/internal'
import type { Mention } from '@repolore/text/internal'
import { Effect } from 'effect'
import type { CuratorContext } from '../context.ts'
import type { ListedPassage } from '../prompt.ts'
import type { CurationRecord } from '../record.ts'
import type { Passage } from './passages.ts'
import type { Told } from './told.ts'

const QUOTE_LENGTH = 500
const NAMES = 8
const TOLD_LINES = 4

/**
 * Whether it is worth a curator's look that the code lacks a name. It is not for a shortened path or a prefix, for a word
 * such as camelCase that its author did not mark as code, or for a symbol or a bare file name that the code or a path spells.
 */
const isWorthALook = ({ kind, name }: Mention, text: string, checkout: Checkout): boolean => {
  if (/\.\.\.|^_|_$/.test(name)) return false
  if (kind === 'script' || name.includes('/')) return true
  const isMarkedAsCode = text.split('`').some((piece, at) => at % 2 === 1 && piece.includes(name))
  if (kind === 'symbol' && !isMarkedAsCode) return false
  if (checkout.paths?.some((path) => path.includes(name))) return false
  return Boolean(checkout.isOnlyInProse?.(name)) || !checkout.vouchesFor?.(name)
}

/**
 * Gives each passage the evidence that decides hard cases: names that the checkout lacks, what agents are told in files
 * too long to give whole, and why an earlier fact from it was refused.
 */
export const withEvidence = Effect.fn('evidence')(function* (
  passages: ReadonlyArray<Passage>,
  told: Told,
  refused: CurationRecord['refused'],
  { checkout, repository, redactor }: CuratorContext,
): Effect.fn.Return<Array<Passage & ListedPassage>> {
  const lacked = passages.map(({ parts }) =>
    parts.flatMap(({ text }) => missingMentions(text, checkout).filter((name) => isWorthALook(name, text, checkout))),
  )
  const paths = lacked.flat().filter(({ kind }) => kind === 'path')
  const departures = yield* findDepartures(repository, paths, checkout)
  const describe = (mention: Mention): string => {
    const departure = departures.get(mention)
    return redactor.redact(departure ? `${mention.name} (${describeDeparture(departure)})` : mention.name)
  }

  return passages.map((passage, at) => {
    const names = [...new Set(lacked[at]?.map(describe))].slice(0, NAMES)
    const reasons = new Set(passage.parts.flatMap(({ key }) => refused[key] ?? []))
    const evidence = [
      ...(names.length > 0 ? [`Not in the checkout, so gone, never built or a library's: ${names.join(', ')}`] : []),
      ...told
        .linesNear(passage.parts.map(({ text }) => text))
        .slice(0, TOLD_LINES)
        .map(({ path, text }) => `Agents are told, in ${path}: ${text.trim().slice(0, QUOTE_LENGTH)}`),
      ...[...reasons].map(
        (reason) => `A fact from this passage was refused: ${redactor.redact(reason)}. Mend it, or leave it out.`,
      ),
    ]
    return { ...passage, evidence }
  })
})
