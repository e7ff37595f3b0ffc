import { CATEGORIES } from '@repolore/core'
import { type Candidate, idOf, type ParsedMemory } from '@repolore/core/internal'
import { type Sifted, toCandidates, withJudgement } from '@repolore/filter/internal'
import { type CuratorAnswer, whyUnfounded } from '@repolore/judge/internal'
import { createRedactor, findHiddenText, redact } from '@repolore/redact'
import { coverage, sharedWeight, termsOf, toLine, weightOf } from '@repolore/text/internal'
import type { PlanContext } from '../plan/read.ts'
import { type Part, sourcesOf } from './passages.ts'
import type { OpenShortlist } from './shortlist.ts'

/** A part is one that a fact was made from if it holds this share of the terms that no other part accounts for. */
const USED = 0.15
/** An automatic fact from a cited part makes the curator's point if either holds this share of the other's terms. */
const SAME_POINT = 0.4
const REASON_LENGTH = 200

/** A fact that a curator wants out of the block. */
export interface ProposedRemoval {
  readonly id: string
  readonly reason: string
}

/** The parts that hold a fact's words, in their own order. */
const partsBehind = (text: string, parts: ReadonlyArray<Part>): Array<Part> => {
  const left = new Map(termsOf(text))
  const enough = USED * weightOf(left)
  const used = new Set<Part>()
  for (;;) {
    const [best] = parts
      .map((part) => ({ part, shared: sharedWeight(left, termsOf(part.text)) }))
      .sort((a, b) => b.shared - a.shared)
    if (!best || (used.size > 0 && best.shared <= enough)) return parts.filter((part) => used.has(part))
    used.add(best.part)
    for (const term of termsOf(best.part.text).keys()) left.delete(term)
  }
}

/**
 * Makes a statement of each fact that its passages bear out, and refuses the others. Each is a saved fact in a memory of
 * its own, just as a proposal is once it stands in the journal.
 */
export const acceptFacts = (
  facts: CuratorAnswer['facts'],
  { passages, block }: OpenShortlist,
  { checkout, project }: PlanContext,
): Sifted => {
  const redactor = createRedactor({ deny: project.deny })
  const byId = new Map(passages.map((passage) => [passage.id, passage]))
  const judged = facts.map((fact, at) => {
    const cited = [...new Set(fact.from)].map((id) => byId.get(id))
    const known = cited.filter((passage) => passage !== undefined)
    const merged = block.filter(({ id }) => fact.replaces?.includes(id))
    const category = CATEGORIES.find((each) => each === fact.category?.trim().toLowerCase())
    const body = fact.text.slice(0, 2000).replace(/\\+@/g, '@').replace(/\s+/g, ' ').trim()
    const parts = partsBehind(
      body,
      known.flatMap((passage) => passage.parts),
    )
    const own = termsOf(body)
    const automatic = parts
      .flatMap(({ wholes }) => wholes)
      .filter(({ text }) => Math.max(coverage(own, termsOf(text)), coverage(termsOf(text), own)) >= SAME_POINT)
    const quoted = parts.length > 0 ? parts : merged
    const memory: ParsedMemory = {
      id: `Fact ${at + 1}`,
      title: 'A curator',
      body,
      created: new Date(
        Math.max(
          0,
          ...known.map(({ parts: [first] }) => Number(first?.memory.created)),
          ...(known.length > 0 ? [] : merged.map(({ date }) => Date.parse(date))),
        ),
      ),
      genre: 'saved-fact',
      onPurpose: true,
      replaces: [
        ...new Set([...merged.map(({ id }) => id), ...automatic.map(({ text }) => idOf(redactor.redact(text)))]),
      ],
      citation: { sources: sourcesOf(parts), quote: quoted.map(({ text }) => text).join('\n') },
      statements: [
        {
          label: undefined,
          body,
          section: category ?? 'other',
          isParagraph: true,
          parent: undefined,
          hasPersonLink: false,
          isUnticked: false,
          hidden: findHiddenText(body),
        },
      ],
    }
    const [statement] = toCandidates([memory], checkout) as [Candidate]
    const reason =
      known.length < cited.length || quoted.length === 0
        ? 'it must cite passages of the shortlist, by their ids'
        : category
          ? whyUnfounded(body, [...known, ...merged].map(({ text }) => text).join('\n'))
          : `its category must be one of ${CATEGORIES.join(', ')}`
    return {
      candidate: withJudgement(statement, { category: category ?? 'decision', probability: 1, reasons: [] }),
      reason,
    }
  })
  return {
    kept: judged.flatMap(({ candidate, reason }) => (reason ? [] : candidate)),
    dropped: judged.flatMap(({ candidate, reason }) => (reason ? { candidate, filter: 'unfounded', reason } : [])),
  }
}

/** The removals that name a fact of the block and give a reason. */
export const acceptRemovals = (removals: CuratorAnswer['remove'], { block }: OpenShortlist): Array<ProposedRemoval> =>
  (removals ?? [])
    .filter(({ id, reason }) => /\p{L}/u.test(reason) && block.some((fact) => fact.id === id))
    .map(({ id, reason }) => ({ id, reason: toLine(redact(reason)).slice(0, REASON_LENGTH) }))
