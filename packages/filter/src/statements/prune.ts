import type { SectionKind } from '@repolore/core/internal'
import { blankLines, readOutline } from '@repolore/markdown/internal'
import { sectionKind } from '@repolore/text/internal'

const FACTLESS: ReadonlyArray<SectionKind> = ['overview', 'resources', 'todo']

/**
 * A recorder's summary without the text of the sections that never hold a fact. That is half of it, and parsing is the
 * slow step of a sync. Every line keeps its number.
 */
export const blankFactlessSections = (body: string): string => {
  const { sections = [], rules = [] } = readOutline(body) ?? {}
  const factless = sections.flatMap(({ heading }, at) => {
    if (heading.depth === 1 || !FACTLESS.includes(sectionKind(heading.text.replaceAll('*', '')))) return []
    // What follows a rule or a deeper heading may be a section of another kind.
    const nextHeading = sections[at + 1]?.heading.line ?? Number.POSITIVE_INFINITY
    const nextRule = rules.find(({ line }) => line > heading.line)?.line ?? Number.POSITIVE_INFINITY
    return { line: heading.endLine + 1, endLine: Math.min(nextHeading, nextRule) - 1 }
  })
  return blankLines(body, factless)
}
