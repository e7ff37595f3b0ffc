/** A summary to serve. */
export interface SimulatedMemory {
  readonly id?: string
  readonly title: string
  /** An ISO timestamp. */
  readonly created: string
  readonly body: string
  readonly description?: string
  /** The text of an annotation whose link was removed. */
  readonly unlinked?: string
  /** More fields of the summary's record, such as `parentHierarchicalType`. */
  readonly record?: Readonly<Record<string, unknown>>
}

/** What can go wrong with one reply. */
export type Fault = 'drop' | 'hang' | 'cut' | 'nonsense' | 'wrong-shape' | 'error' | 'huge' | 'empty' | 'drop-after'

/**
 * One switch for each thing about PiecesOS that differs between builds or is not established. They may be changed while
 * the simulator runs.
 */
export interface Switches {
  /** How many tools it has. */
  tools: 1 | 2 | 39 | 69
  /** Where a summary's annotation links are: in `indices`, in `iterable`, only behind REST, or nowhere. */
  links: 'indices' | 'iterable' | 'rest' | 'none'
  /** The most owners that the REST route answers for before it sets `truncated`. */
  restLimit: number
  /** What the `created` filter does to the listing, and to full-text search. */
  listingFilter: 'honoured' | 'empty' | 'ignored'
  searchFilter: 'honoured' | 'empty' | 'ignored'
  /** What several words mean in full-text search. */
  words: 'all' | 'any' | 'phrase'
  /** Whether `total` counts all matches, or only those returned. */
  total: 'all' | 'page'
  /** Whether an unknown argument is refused. */
  extraArguments: 'accepted' | 'refused'
  /** The most ids of a listing, and the most records of a snapshot, whatever was asked for. */
  pageCap: number
  /** Ids whose snapshot is reported missing, lacks its fields, or fails the whole call. */
  badRecords: Record<string, 'missing' | 'malformed' | 'failing'>
  /** A `busy` stream has a keep-alive event, a ping and another request's response before the answer. */
  framing: 'json' | 'sse' | 'text' | 'busy'
  lostSessionStatus: 400 | 404
  /** Every session is forgotten after this many tool calls. */
  sessionLifetime: number
  /** An older build never completes the reply to bad arguments. */
  badArguments: 'error' | 'hang'
  state: 'ready' | 'migrating' | 'signed-out' | 'update-required'
  /** What stands between the client and PiecesOS. */
  front: 'nothing' | 'tunnel' | 'tunnel-down' | 'tunnel-gone' | 'tunnel-page' | 'strips-accept' | 'reset'
  writes: 'accepted' | 'refused' | 'lost'
  /** Whether a created memory is named after its description. */
  createdName: 'description' | 'generated'
  /** The key of `search_memory`'s results. */
  resultsKey: string
  /** The shape of `ask_pieces_ltm`'s answer. */
  answer: 'json' | 'cut' | 'prose'
  /** Adds the reported latencies. */
  slow: boolean
  /** For each tool, the faults of its next calls, or one fault for all of them. */
  faults: Record<string, Fault | Array<Fault>>
}

/** PiecesOS 12.5.0, as far as it is known. */
export const defaultSwitches = (): Switches => ({
  tools: 69,
  links: 'indices',
  restLimit: 200,
  listingFilter: 'honoured',
  searchFilter: 'honoured',
  words: 'all',
  total: 'page',
  extraArguments: 'accepted',
  pageCap: Number.POSITIVE_INFINITY,
  badRecords: {},
  framing: 'json',
  lostSessionStatus: 404,
  sessionLifetime: Number.POSITIVE_INFINITY,
  badArguments: 'error',
  state: 'ready',
  front: 'nothing',
  writes: 'accepted',
  createdName: 'description',
  resultsKey: 'candidates',
  answer: 'json',
  slow: false,
  faults: {},
})
