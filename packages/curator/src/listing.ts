// Curating from inside an agent: it lists the passages, perhaps page by page, and then proposes facts.

import { BadOption, type RepoloreError, Reporter } from '@repolore/core'
import { Effect } from 'effect'
import { type Accepted, acceptAnswer } from './answer/accept.ts'
import type { CuratorAnswer } from './answer/schema.ts'
import { settle } from './answer/settle.ts'
import { findQuestions, type Questions } from './consult.ts'
import type { Curation } from './curation.ts'
import { briefFor, showPassages } from './prompt.ts'
import { updateRecord } from './record.ts'
import { findPassages } from './shortlist/passages.ts'
import { inReadingOrder } from './shortlist/shortlist.ts'

/** Hosts cut a command's output at about 30,000 characters, or at 10,000 tokens that they count by bytes. */
const PAGE_BYTES = 28_000

/** The ids of the passages on each page. The brief comes first, and may take pages that have none. */
type Layout = ReadonlyArray<ReadonlyArray<string>>

/** Items in their order, on as few pages as hold them. The first page has `taken` bytes on it already. */
const paginate = <Item>(items: ReadonlyArray<Item>, show: (item: Item) => string, taken = 0): Array<Array<Item>> => {
  const pages: Array<Array<Item>> = [[]]
  let filled = taken
  for (const item of items) {
    const size = Buffer.byteLength(show(item)) + 1
    if (filled > 0 && filled + size > PAGE_BYTES) {
      pages.push([])
      filled = 0
    }
    pages.at(-1)?.push(item)
    filled += size
  }
  return pages
}

const briefPagesOf = ({ briefing }: Questions): Array<string> => {
  // A character takes at most three bytes for each of its UTF-16 units.
  const fitted = (line: string): string => (Buffer.byteLength(line) < PAGE_BYTES ? line : line.slice(0, PAGE_BYTES / 3))
  return paginate(briefFor(briefing).split('\n').map(fitted), (line) => line).map((lines) => lines.join('\n'))
}

const layOut = (questions: Questions): Layout => {
  const brief = briefPagesOf(questions)
  const passages = inReadingOrder(questions.shortlist.passages)
  const show = (passage: (typeof passages)[number]): string => showPassages([passage], questions.briefing.block)
  const afterBrief = paginate(passages, show, Buffer.byteLength(brief.at(-1) ?? ''))
  // An answer may leave out `pages` where all passages are on one, so they are not parted only to fill the brief's page.
  const pages = afterBrief.length > 1 ? [[], ...paginate(passages, show)] : afterBrief
  return [...brief.slice(1).map(() => []), ...pages.map((page) => page.map(({ id }) => id))]
}

/** Notes what was listed. Memory may change before the answer comes, and answering one page must not renumber the rest. */
const noteLayout = ({ context }: Curation, pages: Layout): Effect.Effect<void> =>
  // Where the git folder is read-only, as in a host's sandbox, the listing is still of use.
  Effect.catch(
    updateRecord(context.repository, (record) => ({ ...record, pages })),
    ({ message }) =>
      Effect.map(Reporter, ({ warn }) => warn(`${message}. The listing is whole, but an answer must be saved there.`)),
  )

const noSuchPage = (page: number, { length }: Layout): BadOption =>
  new BadOption({ message: `There is no page ${page}.`, remedy: `The listing has pages 1 to ${length}.` })

/** Lists all that is not settled, as one page. */
export const listAll = Effect.fnUntraced(function* (curation: Curation): Effect.fn.Return<Questions, RepoloreError> {
  const questions = yield* findQuestions(curation)
  yield* noteLayout(curation, [questions.shortlist.passages.map(({ id }) => id)])
  return questions
})

/** One page of a listing. */
export interface Page {
  readonly text: string
  /** How many pages the listing has. */
  readonly pages: number
}

/** Lists one page of what is not settled. The first page starts a listing, and later ones go on with it. */
export const listPage = Effect.fnUntraced(function* (
  curation: Curation,
  page: number,
): Effect.fn.Return<Page, RepoloreError> {
  const questions = yield* findQuestions(curation)
  const begun = page > 1 && (curation.record.pages?.length ?? 0) > 1 ? curation.record.pages : undefined
  const layout = begun ?? layOut(questions)
  const ids = layout[page - 1]
  if (!ids) return yield* noSuchPage(page, layout)
  if (!begun) yield* noteLayout(curation, layout)
  const passages = inReadingOrder(questions.shortlist.passages).filter(({ id }) => ids.includes(id))
  const hasPassages = ids.length > 0 || page === layout.length
  const sections = [
    briefPagesOf(questions)[page - 1]?.trimEnd(),
    hasPassages && showPassages(passages, questions.briefing.block),
  ]
  return { text: sections.filter(Boolean).join('\n\n'), pages: layout.length }
})

/** What became of an agent's answer. */
export interface Proposed extends Accepted {
  /** How many of the removals named no fact, or gave no reason. */
  readonly badRemovals: number
  /** The pages of the listing that still hold open passages, other than those whose fact was refused. */
  readonly openPages: ReadonlyArray<number>
}

/** Checks an agent's answer, keeps what passes for the next sync, and settles the pages that it names. */
export const propose = Effect.fn('propose')(function* (
  curation: Curation,
  answer: CuratorAnswer,
): Effect.fn.Return<Proposed, RepoloreError> {
  const { context, record, parts } = curation
  const questions = yield* findQuestions(curation)
  const { shortlist, briefing } = questions
  const layout = record.pages ?? layOut(questions)
  const unknown = answer.pages?.find((page) => !layout[page - 1])
  if (unknown !== undefined) return yield* noSuchPage(unknown, layout)
  const hasOnePage = layout.filter((ids) => ids.length > 0).length <= 1
  const named = new Set(answer.pages?.flatMap((page) => layout[page - 1] ?? []) ?? (hasOnePage ? layout.flat() : []))

  // A settled passage may be cited too: by a second answer, or after a listing that was made afresh.
  const passages = yield* findPassages(parts, context)
  const accepted = yield* acceptAnswer(answer, passages, briefing, context)
  const answered = passages.filter((passage) => named.has(passage.id) || accepted.cited.includes(passage))
  yield* updateRecord(
    context.repository,
    settle({ briefing, answered, withheld: shortlist.withheld, accepted }, curation),
  )

  const open = new Set(shortlist.passages.map(({ id }) => id))
  for (const { id } of answered) open.delete(id)
  return {
    ...accepted,
    badRemovals: (answer.remove?.length ?? 0) - accepted.removals.length,
    openPages: layout.flatMap((ids, at) => (ids.some((id) => open.has(id)) ? at + 1 : [])),
  }
})
