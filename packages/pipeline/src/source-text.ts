import type { RepoloreError } from '@repolore/core'
import type { Statement } from '@repolore/core/internal'
import { partsAsWritten, pathRelativiser, sharesLines } from '@repolore/filter/internal'
import { toLine, withText } from '@repolore/text/internal'
import { Effect } from 'effect'
import type { Offer, Plan } from './plan/model.ts'

/** Review shows no more of a long lesson than this many items or paragraphs. */
const SHOWN = 8

/** The lesson that an offer was made from, as its author wrote it: its heading, and each part that the guard passes. */
export const sourceTextOf = Effect.fnUntraced(function* (
  { draft: { guard, checkout } }: Plan,
  { statements: [first] }: Offer,
): Effect.fn.Return<Array<string>, RepoloreError> {
  if (!first?.memory.parts) return []
  const { memory, statement } = first
  const lesson = memory.statements.filter(({ topic }) => topic === statement.topic)
  const isInLesson = (part: Statement | undefined): boolean =>
    part !== undefined && lesson.some((each) => sharesLines(each, part))
  const parts = first.memory.parts.filter(
    (part) => isInLesson(part) || isInLesson(part.parent) || (statement.parent && sharesLines(statement.parent, part)),
  )
  const written = partsAsWritten(memory, parts.slice(0, SHOWN), checkout)
  const heading = statement.headings?.at(-1)
  const title = heading ? [withText(first, toLine(pathRelativiser(checkout)(heading.text)))] : []
  const { kept } = yield* guard.redact({ kept: [...title, ...written], dropped: [] })
  return kept.map(({ text }) => text)
})
