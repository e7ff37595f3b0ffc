import { randomUUID } from 'node:crypto'
import type { SimulatedMemory, Switches } from './switches.ts'

/** A word that occurs only in the user's profile, which PiecesOS attaches to every summary. */
export const PROFILE_CANARY = 'Quillon Vasterby'

/** A record of either kind. */
export type Material = { readonly id: string } & Readonly<Record<string, unknown>>

/** A stored summary. */
export interface Stored {
  readonly id: string
  readonly memory: SimulatedMemory
  readonly time: number
  readonly words: ReadonlyArray<string>
  /** Annotation ids with their index. A negative index is a removed link. */
  readonly links: Readonly<Record<string, number>>
}

/** The lower-case words of a text. */
export const wordsOf = (text: string): Array<string> => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []

/** The summaries and annotations of one simulator. */
export class Store {
  readonly summaries = new Map<string, Stored>()
  readonly annotations = new Map<string, Material & { readonly type: string; readonly text: string }>()
  private readonly profile = this.annotate(
    'HIERARCHICAL_PROFILE_SUMMARY',
    `### Key Discussions & Decisions\n- Decided that the importer must never use \`flushBatch\` on Fridays because ${PROFILE_CANARY} prefers it so.`,
  )
  private sorted: Array<Stored> | undefined

  private annotate(type: string, text: string): string {
    const id = randomUUID()
    this.annotations.set(id, { id, type, text })
    return id
  }

  add(memory: SimulatedMemory): void {
    const id = memory.id ?? randomUUID()
    const links = {
      [this.annotate('SUMMARY', memory.body)]: 0,
      [this.profile]: 1,
      ...(memory.description && { [this.annotate('DESCRIPTION', memory.description)]: 2 }),
      ...(memory.unlinked && { [this.annotate('SUMMARY', memory.unlinked)]: -1 }),
    }
    this.summaries.set(id, {
      id,
      memory,
      time: Date.parse(memory.created),
      words: wordsOf(`${memory.title} ${memory.body}`),
      links,
    })
    this.sorted = undefined
  }

  /** The summaries in a range, newest first. Both bounds are included. */
  within({ from, to }: { from?: string; to?: string } = {}): Array<Stored> {
    this.sorted ??= [...this.summaries.values()].sort((a, b) => b.time - a.time)
    const [start, end] = [Date.parse(from ?? ''), Date.parse(to ?? '')]
    return this.sorted.filter(({ time }) => !(time < start) && !(time > end))
  }
}

/** A summary's record. It holds no text, and its timestamps have six fractional digits. */
export const recordOf = ({ id, memory, time, links }: Stored, switches: Switches): Material => {
  const created = { value: new Date(time).toISOString().replace('Z', '000Z') }
  const removed = Object.fromEntries(Object.entries(links).filter(([, index]) => index < 0))
  const annotations = {
    indices: { iterable: [], indices: links },
    iterable: { iterable: Object.keys(links).map((link) => ({ id: link })), indices: removed },
    rest: undefined,
    none: undefined,
  }[switches.links]
  return {
    id,
    name: memory.title,
    created,
    updated: created,
    parentHierarchicalType: 'UNKNOWN',
    phase: 'UNKNOWN',
    annotations,
    ...memory.record,
  }
}
