import { CATEGORIES, type Filter } from '@repolore/core'
import type { Candidate, SectionKind } from '@repolore/core/internal'
import { genreOf } from '@repolore/core/internal'
import { dropping } from '../apply-filters.ts'

/** A summary's way of saying that it has nothing to say. */
const PLACEHOLDER =
  /^(?:no (?:\w+ ){1,5}(?:were|was|occurred|took place)|none\b|n\/a\b|i (?:apologi[sz]e|am sorry|cannot|could not))/i

/** An order to do something once. The same verb opens a rule where the order says when it holds, or why. */
const TASK =
  /^(?:to-?do\b|(?:finali[sz]e|finish|complete|continue|begin|investigate|explore|research|evaluate|consider|decide|schedule|follow up|look into|figure out|revisit|implement) )/i
const SIGN_OF_RULE =
  /\b(?:always|never|every|each|any|when(?:ever)?|if|because|instead|rather than|must|only|not|so|via|using|with|as|is|are)\b/i

const FACTLESS_SECTIONS: Partial<Record<SectionKind, string>> = {
  resources: 'it is in a list of resources',
  todo: 'it is work not yet done',
}

/** Drops what stands where nothing durable does. It is cheap, so it runs before anything is weighed. */
export const sectionFilter: Filter<Candidate> = dropping('section', ({ statement, memory, prose }) => {
  if (genreOf(memory) === 'saved-fact') return undefined
  if (statement.isUnticked || (TASK.test(prose) && !SIGN_OF_RULE.test(prose))) return FACTLESS_SECTIONS.todo
  if (statement.isLink && !statement.shapes?.length) return 'it is only a link'
  if (
    !memory.onPurpose &&
    (statement.section === 'overview' ||
      (statement.isParagraph && !CATEGORIES.some((category) => category === statement.section)))
  )
    return "it is a summary's overview"
  if (!memory.onPurpose && statement.section === 'other' && !statement.body.includes(' '))
    return FACTLESS_SECTIONS.resources
  return PLACEHOLDER.test(prose) ? 'it is a placeholder' : FACTLESS_SECTIONS[statement.section]
})
