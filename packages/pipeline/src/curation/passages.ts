import type { Checkout, Memory, Origin, RepoloreError } from '@repolore/core'
import { type Candidate, idOf, type Statement } from '@repolore/core/internal'
import { type Guard, pathRelativiser, sift, toCandidates } from '@repolore/filter/internal'
import { createRedactor } from '@repolore/redact'
import { joinLabel, toLine } from '@repolore/text/internal'
import { Array as Arrays, Effect } from 'effect'
import type { PlanContext } from '../plan/read.ts'
import { markNames } from '../plan/sift.ts'

/** A passage takes in no more parts past this many characters. */
const LENGTH = 1500
const CODE_LENGTH = 300

/** A stretch of memory, redacted, with what it was made from. */
export interface MemoryPassage {
  readonly id: string
  readonly text: string
  readonly date: string
  readonly sources: ReadonlyArray<Origin>
  readonly parts: ReadonlyArray<Part>
  /** The judge's best probability among its statements. */
  readonly promise: number
}

/** One item, paragraph or row as it was written, and the statements that a plain sync makes of it. */
export interface Part extends Candidate {
  readonly wholes: ReadonlyArray<Candidate>
}

const overlaps = ({ lines: a }: Statement, { lines: b }: Statement): boolean =>
  a !== undefined && b !== undefined && a[0] <= b[1] && b[0] <= a[1]

const depthOf = ({ parent }: Statement): number => (parent ? depthOf(parent) + 1 : 0)
const rootOf = (statement: Statement): Statement => (statement.parent ? rootOf(statement.parent) : statement)

/** The parts of one memory that are about the project. Where scope dropped any, the rest must have passed it. */
const partsOfMemory = (
  inScope: ReadonlyArray<Candidate>,
  isWhollyInScope: boolean,
  checkout: Checkout,
): Array<Part> => {
  const { memory } = inScope[0] as Candidate
  const relative = pathRelativiser(checkout)
  return toCandidates([{ ...memory, statements: memory.parts ?? memory.statements }], checkout).flatMap((part) => {
    const { statement } = part
    const wholes = inScope.filter((whole) => overlaps(whole.statement, statement))
    if (statement.isUnticked || statement.isLink || (wholes.length === 0 && !isWhollyInScope)) return []
    const headings = (statement.headings ?? []).map(({ text }) => text)
    // The guard looks at labels too, so a private heading takes its passage with it.
    const labels = relative([...headings, part.labels].filter(Boolean).join(': '))
    return { ...part, labels, wholes, text: toLine(relative(joinLabel(statement))) }
  })
}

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

/** Groups the memory behind some judged statements into passages. Every word of them has passed the guard. */
export const findPassages = Effect.fn('passages')(function* (
  inScope: ReadonlyArray<Candidate>,
  outOfScope: ReadonlySet<Memory>,
  guard: Guard,
  { checkout, project }: PlanContext,
): Effect.fn.Return<Array<MemoryPassage>, RepoloreError> {
  const screen = Effect.fnUntraced(function* (kept: ReadonlyArray<Part>) {
    const guarded = yield* sift(guard.filters, { checkout })({ kept, dropped: [] })
    const safe = project.user.ner ? yield* markNames(guarded, guard, project) : guarded
    // It is sent before anyone reviews it, so a flag counts as a drop.
    return (safe.kept as ReadonlyArray<Part>).filter(({ flags }) => flags.length === 0)
  })
  const byMemory = Object.values(Arrays.groupBy(inScope, ({ memory }) => `memory ${memory.id}`))
  const parts = yield* screen(
    byMemory.flatMap((own) => partsOfMemory(own, own[0].memory.onPurpose && !outOfScope.has(own[0].memory), checkout)),
  )
  const relative = pathRelativiser(checkout)
  const redactor = createRedactor({ deny: project.deny })
  /** Other texts of the parts, as far as they may be shown. Redaction needs their lines as they were. */
  const screened = (from: ReadonlyArray<Part>, textOf: (part: Part) => string | undefined) =>
    Effect.map(
      screen(
        from.flatMap((part) => {
          const text = relative(textOf(part) ?? '')
          return text && !redactor.find(text).some(({ kind }) => kind === 'term')
            ? { ...part, text: redactor.redact(text) }
            : []
        }),
      ),
      (kept) => new Map(kept.map(({ statement, text }) => [statement, text])),
    )
  const runs = inRuns(parts)
  const codes = yield* screened(parts, ({ statement }) => statement.code)
  const titles = yield* screened(
    runs.flatMap((run) => run.slice(0, 1)),
    ({ memory, statement }) =>
      memory.onPurpose
        ? [...new Set([memory.title, ...(statement.headings ?? []).slice(-2).map(({ text }) => text)])].join(' > ')
        : undefined,
  )
  const lineOf = ({ statement, text }: Part): string => {
    const code = codes.get(statement)
    const shown = code && (code.length > CODE_LENGTH ? `${code.slice(0, CODE_LENGTH).replace(/\S*$/, '')}…` : code)
    return `${statement.isParagraph ? '' : `${'  '.repeat(depthOf(statement))}- `}${text}${shown ? `\n\`\`\`\n${shown}\n\`\`\`` : ''}`
  }
  return runs.map((run) => {
    const { statement, date } = run[0] as Part
    const title = titles.get(statement)
    const text = [...(title ? [`# ${title}`] : []), ...run.map(lineOf)].join('\n')
    const promise = Math.max(0, ...run.flatMap(({ wholes }) => wholes.map(({ probability = 0 }) => probability)))
    return { id: idOf(text), text, date, sources: sourcesOf(run), parts: run, promise }
  })
})
