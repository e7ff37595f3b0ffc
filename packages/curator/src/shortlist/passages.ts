import type { Origin, RepoloreError } from '@repolore/core'
import { idOf, isJudged, type Statement } from '@repolore/core/internal'
import { pathRelativiser } from '@repolore/filter/internal'
import { withText } from '@repolore/text/internal'
import { Effect } from 'effect'
import type { CuratorContext } from '../context.ts'
import type { Part } from './parts.ts'

/** A passage takes in no more parts past this many characters. */
const LENGTH = 1500
const CODE_LENGTH = 300

/** A stretch of memory, redacted, with what it was made from. */
export interface Passage {
  readonly id: string
  readonly text: string
  readonly date: string
  readonly sources: ReadonlyArray<Origin>
  readonly parts: ReadonlyArray<Part>
  /** The judge's best probability among its statements. */
  readonly promise: number
  /** When it was typed, if it is a person's words to an agent. No judge has seen those. */
  readonly typedAt?: number | undefined
}

const depthOf = ({ parent }: Statement): number => (parent ? depthOf(parent) + 1 : 0)
const rootOf = (statement: Statement): Statement => (statement.parent ? rootOf(statement.parent) : statement)

/** A summary's items stand alone. In a note, the parts under one heading belong together. */
const inRuns = (parts: ReadonlyArray<Part>): Array<Array<Part>> => {
  const runs: Array<Array<Part>> = []
  let length = 0
  for (const part of parts) {
    const last = runs.at(-1)?.at(-1)
    const { statement, memory } = part
    const isSameItem = last !== undefined && rootOf(last.statement) === rootOf(statement)
    const isSameSection =
      last?.memory === memory && memory.onPurpose && last.statement.headings?.at(-1) === statement.headings?.at(-1)
    if (!(isSameItem && length < 2 * LENGTH) && !(isSameSection && length < LENGTH)) {
      runs.push([])
      length = 0
    }
    runs.at(-1)?.push(part)
    length += part.text.length
  }
  return runs
}

/** One origin for each run of parts that follow each other in a file. */
export const sourcesOf = (parts: ReadonlyArray<Part>): Array<Origin> => {
  const origins: Array<Origin> = []
  for (const origin of parts.flatMap(({ sources }) => sources ?? [])) {
    const last = origins.at(-1)
    const gap = (origin.line ?? 0) - (last?.endLine ?? 0)
    if (last && last.path === origin.path && last.id === origin.id && gap >= 0 && gap <= 2)
      origins.splice(-1, 1, { ...last, endLine: origin.endLine })
    else origins.push(origin)
  }
  return origins
}

/** Another text of each part, such as its code or its title, as far as it may be shown. */
const screenBeside = (
  parts: ReadonlyArray<Part>,
  textOf: (part: Part) => string | undefined,
  { checkout, redactor, screen }: CuratorContext,
): Effect.Effect<Map<Statement, string>, RepoloreError> => {
  const relative = pathRelativiser(checkout)
  const masked = parts.flatMap((part) => {
    const text = relative(textOf(part) ?? '')
    // It is masked first, because the filters join its lines, and the redactor needs them as they were.
    const isDenied = redactor.find(text).some(({ kind }) => kind === 'term')
    return text && !isDenied ? withText(part, redactor.redact(text)) : []
  })
  return Effect.map(screen(masked), (kept) => new Map(kept.map(({ statement, text }) => [statement, text])))
}

const titleOf = ({ memory, statement }: Part): string | undefined => {
  const headings = (statement.headings ?? []).slice(-2).map(({ text }) => text)
  return memory.onPurpose ? [...new Set([memory.title, ...headings])].join(' > ') : undefined
}

/** The labels above a part that have no words of their own, and so are no parts. One such as "Don't" turns it round. */
const bareLabelsAbove = ({ parent }: Statement): Array<string> =>
  parent?.label && !parent.body ? [...bareLabelsAbove(parent), parent.label] : []

const statusOf = ({ memory }: Part): string | undefined =>
  memory.genre === 'decision-record' ? `Status of this decision record: ${memory.status ?? 'not stated'}` : undefined

/** Groups some parts into passages. Every word of them has passed the privacy filters. */
export const findPassages = Effect.fn('passages')(function* (
  unscreened: ReadonlyArray<Part>,
  context: CuratorContext,
): Effect.fn.Return<Array<Passage>, RepoloreError> {
  const parts = yield* context.screen(unscreened)
  const runs = inRuns(parts)
  const firsts = runs.flatMap((run) => run.slice(0, 1))
  const codes = yield* screenBeside(parts, ({ statement }) => statement.code, context)
  const titles = yield* screenBeside(firsts, titleOf, context)
  const statuses = yield* screenBeside(firsts, statusOf, context)
  const opensList = ({ statement }: Part, at: number): boolean => statement.parent !== parts[at - 1]?.statement.parent
  const openers = [...new Set([...parts.filter(opensList), ...firsts])]
  const labels = yield* screenBeside(openers, ({ statement }) => bareLabelsAbove(statement).join(' > '), context)
  const lineOf = ({ statement, text }: Part): string => {
    const label = labels.has(statement) ? `${labels.get(statement)}:\n` : ''
    const code = codes.get(statement)
    const shown = code && (code.length > CODE_LENGTH ? `${code.slice(0, CODE_LENGTH).replace(/\S*$/, '')}…` : code)
    const bullet = statement.isParagraph ? '' : `${'  '.repeat(depthOf(statement))}- `
    return `${label}${bullet}${text}${shown ? `\n\`\`\`\n${shown}\n\`\`\`` : ''}`
  }
  return runs.map((run) => {
    const { statement, date, memory } = run[0] as Part
    const title = titles.get(statement)
    const text = [title && `# ${title}`, statuses.get(statement), ...run.map(lineOf)].filter(Boolean).join('\n')
    const promise = Math.max(
      0,
      ...run.flatMap(({ judged }) => judged.filter(isJudged).map(({ probability }) => probability)),
    )
    const typedAt = memory.genre === 'prompt' ? memory.created.getTime() : undefined
    return { id: idOf(text), text, date, sources: sourcesOf(run), parts: run, promise, typedAt }
  })
})
