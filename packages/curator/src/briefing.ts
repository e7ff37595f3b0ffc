import { CATEGORIES, type Category, type Fact, type RepoloreError } from '@repolore/core'
import { idOf } from '@repolore/core/internal'
import { objectionToFact, withAnalysis, withoutReplaced } from '@repolore/filter/internal'
import { Effect } from 'effect'
import { idOfChosen, statementOf } from './chosen.ts'
import type { CuratorContext } from './context.ts'
import type { Curation } from './curation.ts'
import { findPairs, type ListedPair } from './pairs.ts'
import type { Briefing, ListedFact, Room } from './prompt.ts'
import type { ChosenFact } from './record.ts'
import { changedFilesOf, type FileVersions, readFileVersions } from './shortlist/rechecks.ts'
import type { Told } from './shortlist/told.ts'

/** What a fact's line takes besides its text: the bullet, the date and perhaps a link. */
const LINE_BYTES = 40

/** A briefing, with the versions of the files that its facts name. Its pairs are among those, without files, so that they too count as seen. */
export interface OpenBriefing extends Briefing {
  readonly versions: FileVersions
}

const roomIn = ({ blocks: [root], budget, isWorkspace }: CuratorContext, waiting: ReadonlyArray<Fact>): Room => {
  // In a workspace it is not known yet which block a waiting fact goes to.
  const added = isWorkspace ? [] : waiting
  const facts = [...(root?.facts ?? []), ...added]
  const bytes = added.reduce((sum, { text }) => sum + Buffer.byteLength(text) + LINE_BYTES, root?.bytes ?? 0)
  const left = (category: Category): number =>
    Math.max(0, budget.factsPerSection - facts.filter((fact) => fact.category === category).length)
  return {
    bytes: Math.max(0, budget.blockBytes - bytes),
    facts: CATEGORIES.map((category) => [category, left(category)]),
    packageBudget: isWorkspace ? budget : undefined,
  }
}

/** The pairs that no curator has seen. One that a curator made, by choosing a fact beside another, counts as seen. */
const openPairs = Effect.fnUntraced(function* (
  { context, record }: Pick<Curation, 'context' | 'record'>,
  blockFacts: ReadonlyArray<Fact>,
): Effect.fn.Return<Array<ListedPair>, RepoloreError> {
  if (blockFacts.length === 0) return []
  const vetted = withoutReplaced(yield* context.vet(context.savedFacts))
  const saved = yield* context.screen(vetted.kept.filter(({ memory }) => !memory.replaces?.length))
  const chosen = new Set(record.chosen.map(idOfChosen))
  const isOpen = ({ id, older, newer }: ListedPair): boolean =>
    !(id in record.seen) && !(chosen.has(newer.id) && older.id in record.seen)
  return findPairs(blockFacts.map(withAnalysis), saved, isOpen)
})

/** What a curator is told besides the passages: the facts so far, those to recheck, pairs, the room, and what agents are told. */
export const makeBriefing = Effect.fnUntraced(function* (
  { context, record, chosen, parts, isSettled }: Curation,
  told: Told,
): Effect.fn.Return<OpenBriefing, RepoloreError> {
  const { checkout, redactor, blocks } = context
  const blockFacts = new Map(
    blocks
      .flatMap(({ facts }) => facts)
      .filter((fact) => !objectionToFact(fact, redactor))
      .map((fact) => [idOf(fact.text), fact]),
  )
  const filesOf = new Map(record.chosen.map((fact) => [idOfChosen(fact), fact.files]))
  const versions = readFileVersions(
    [...blockFacts].map(([id, { text }]) => ({ id, text, files: filesOf.get(id) })),
    context,
  )
  const block = [...blockFacts].map(
    ([id, { text, date }]): ListedFact => ({
      id,
      text: redactor.redact(text),
      date,
      changedFiles: changedFilesOf(id, versions, record.seen).map((path) => redactor.redact(path)),
    }),
  )

  // A fact whose parts are all put to the curator again is the curator's to choose again.
  const unsettled = new Set(parts.flatMap((part) => (isSettled(part) ? [] : part.key)))
  const isAskedAgain = (fact: ChosenFact): boolean =>
    fact.parts.length > 0 && fact.parts.every(({ key }) => unsettled.has(key) && !(key in record.refused))
  const notWritten = chosen.filter((fact) => !blockFacts.has(idOfChosen(fact)) && !isAskedAgain(fact))
  const stillOffered = yield* context.vet(notWritten.map((fact) => statementOf(fact, checkout)))
  const waiting = yield* context.screen(stillOffered.kept)
  const pairs = yield* openPairs({ context, record }, [...blockFacts.values()])
  return {
    project: redactor.redact(checkout.names.join(', ')),
    told,
    block,
    waiting: waiting.map(({ text, date }) => ({ id: idOf(text), text, date, changedFiles: [] })),
    room: roomIn(context, waiting),
    pairs,
    versions: new Map([...versions, ...pairs.map(({ id }) => [id, new Map<string, string>()] as const)]),
  }
})
