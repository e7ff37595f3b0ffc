// What a memory's raw text shows before it is parsed. Markup may hide evidence there, so it looks behind that too.

import type { Checkout } from '@repolore/core'
import { repairMarkdown } from '@repolore/markdown/internal'
import { stripInvisible } from '@repolore/redact'
import { pathRelativiser } from '../statements/paths.ts'
import type { EvidenceFinder } from './evidence.ts'
import { isDoubtful } from './memory-scope.ts'
import { PROOFS_IN_DOUBT } from './statement-scope.ts'

/** Escapes, links and emphasis by underscores, each of which can hide a path or an identifier. */
const MARKUP = /\\(?=[!-/:-@[-`{-~])|\]\([^)\n]{0,300}\)|\[|(?<![\w\\])_+|_+\b/g
/** The same, in a form that is quick to look for. */
const SIGNS = ['\\', '](', ' _']

/** The lines that have such markup, without it. */
const unmarkedLines = (body: string): string =>
  SIGNS.some((sign) => body.includes(sign))
    ? body
        .split('\n')
        .filter((line) => SIGNS.some((sign) => line.includes(sign)))
        .join('\n')
        .replace(MARKUP, '')
    : ''

/** A text roughly as its statements will read. A line that opens no block goes on from the one before. */
const asParsed = (body: string, checkout: Checkout): string =>
  pathRelativiser(checkout)(
    stripInvisible(repairMarkdown(body))
      .replace(/(?<!\n)\n[ \t]*(?=[^\s#*+\d-])/g, ' ')
      .replace(MARKUP, ''),
  )

/** Whether a memory under another title may hold a statement with enough evidence of its own. */
export const mayProve = (body: string, finder: EvidenceFinder, checkout: Checkout): boolean => {
  if (!finder.hasEvidence(body) && !finder.hasEvidence(unmarkedLines(body))) return false
  const evidence = finder.evidenceIn(body)
  if (!isDoubtful(evidence)) return true
  return new Set([...evidence.hard, ...finder.evidenceIn(asParsed(body, checkout)).hard]).size >= PROOFS_IN_DOUBT
}
