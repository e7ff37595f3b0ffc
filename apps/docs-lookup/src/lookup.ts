/** What is wanted of the docs. The subject is the words of a search or the path of a page. */
export interface Lookup {
  readonly kind: 'search' | 'read' | 'sections' | 'start'
  readonly subject: string
}

/** An answer, as Markdown. An empty one means that nothing was found. */
export interface Page {
  readonly text: string
  /** When it was fetched, if it comes from the cache. */
  readonly cachedAt?: string
}
