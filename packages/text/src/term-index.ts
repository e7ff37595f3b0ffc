import type { Terms } from './terms.ts'
/** Finds, among many things, the few that could say the same as a text. */
export interface TermIndex<Item> {
  readonly add: (item: Item, terms: Terms) => void
  /** Those that share most weight with some terms, the closest first. */
  readonly near: (terms: Terms) => Array<Item>
}

/** A term that more items hold tells little, so only its first holders are looked at. This keeps a search's cost flat. */
const HOLDERS = 48
const NEAREST = 12

/** An empty index. */
export const createTermIndex = <Item>(): TermIndex<Item> => {
  const holders = new Map<string, Array<Item>>()
  return {
    add: (item, terms) => {
      for (const term of terms.keys()) {
        const own = holders.get(term)
        if (!own) holders.set(term, [item])
        else if (own.length < HOLDERS && own.at(-1) !== item) own.push(item)
      }
    },
    near: (terms) => {
      const shared = new Map<Item, number>()
      for (const [term, weight] of terms) {
        const own = holders.get(term) ?? []
        // Where a list was cut, being on it is luck, and must not outweigh a rarer term.
        for (const item of own)
          shared.set(item, (shared.get(item) ?? 0) + (own.length < HOLDERS ? weight : weight / 10))
      }
      const weightWith = (item: Item): number => shared.get(item) ?? 0
      return [...shared.keys()].sort((a, b) => weightWith(b) - weightWith(a)).slice(0, NEAREST)
    },
  }
}
