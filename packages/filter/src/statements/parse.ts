import type { Memory } from '@repolore/core'
import type { ParsedMemory } from '@repolore/core/internal'
import { readMarkdown, repairMarkdown, withLeadingTagsAsText, withoutHiddenHtml } from '@repolore/markdown/internal'
import { sniffGenre } from './genre.ts'
import { OWN_LINE } from './lead.ts'
import { blankFactlessSections } from './prune.ts'
import { statementsOf } from './walk.ts'

interface ParseOptions {
  /** Keeps blocks of code, with the statement before them. */
  readonly withCode?: boolean
  /** Leaves out the sections of a summary that never hold a fact. */
  readonly factsOnly?: boolean
}

/** Splits a memory into statements. What is past a limit is left out in silence, so ask `withinLimits` first. */
export const parseMemory = (memory: Memory, { withCode = false, factsOnly }: ParseOptions = {}): ParsedMemory => {
  const body = repairMarkdown(memory.body)
  const genre = sniffGenre({ ...memory, body })
  const parsed = { ...memory, genre, onPurpose: genre !== 'summary' }
  if (genre === 'saved-fact')
    return { ...parsed, statements: statementsOf(readMarkdown(body, { asTyped: true }), genre, withCode) }

  const visible = withoutHiddenHtml(body)
  const wanted = genre === 'summary' && factsOnly ? blankFactlessSections(visible) : visible
  const startsParagraph = genre === 'summary' ? undefined : OWN_LINE
  const document = readMarkdown(withLeadingTagsAsText(wanted), { startsParagraph })
  return { ...parsed, statements: statementsOf(document, genre, withCode) }
}
