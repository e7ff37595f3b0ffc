import { claimOf, givenUp, turnedDown, withoutRejected } from '../clauses.ts'
import { splitLabel } from '../label.ts'
import { memoised } from '../memoised.ts'
import type { Terms } from '../terms.ts'
import { coverage, sharedWeight, termsOf } from '../terms.ts'

interface Position {
  readonly all: Terms
  readonly chosen: Terms
  readonly gaveUp: ReadonlyArray<Terms>
  /** In "moved the jobs from A to B", the jobs. A stays in use for everything else. */
  readonly moved: Terms
  /** Its label, and what it does not turn down. */
  readonly affirmed: Terms
  readonly rejected: ReadonlyArray<Terms>
  readonly label: string | undefined
}

const without = (terms: Terms, others: Terms): Terms => new Map([...terms].filter(([term]) => !others.has(term)))

const positionOf = memoised(20_000, (text): Position => {
  const { label, body } = splitLabel(text)
  const gaveUp = givenUp(body).map((span) => termsOf(span.text))
  return {
    all: termsOf(text),
    chosen: termsOf(claimOf(text)),
    gaveUp,
    moved: termsOf(/\bmov(?:ed|ing) (?!away )([^,;]{1,60}?) from /i.exec(body)?.[1] ?? ''),
    affirmed: termsOf(withoutRejected(text)),
    rejected: [...gaveUp, ...turnedDown(body).map((span) => termsOf(span.text))],
    label: label?.toLowerCase(),
  }
})

/** Whether a newer fact gives up or turns down what an older one chose. */
export const reverses = (older: string, newer: string): boolean => {
  const [earlier, later] = [positionOf(older), positionOf(newer)]
  if (later.rejected.length === 0) return false
  const topic = sharedWeight(later.all, earlier.all)
  if (topic < 1) return false
  if (later.moved.size > 0 && sharedWeight(later.moved, earlier.affirmed) === 0) return false
  const sameLabel = later.label !== undefined && later.label === earlier.label
  const abandonsIt = later.gaveUp.some((old) => {
    const shared = sharedWeight(old, earlier.chosen)
    const rest = topic - shared
    return (
      coverage(old, earlier.chosen) >= 0.45 &&
      (shared >= 3 ||
        (shared >= 1 && (rest >= 1.4 || sameLabel) && (shared >= 1.8 || coverage(old, earlier.chosen) > 0.95)))
    )
  })
  // "B rather than A" reverses "A rather than B".
  const prefers = (a: Position, b: Position): boolean =>
    b.rejected.some((refused) => {
      const own = without(refused, b.chosen)
      return own.size > 0 && coverage(own, a.chosen) >= 0.5
    })
  if (!abandonsIt && !(topic >= 2.5 && prefers(earlier, later) && (sameLabel || prefers(later, earlier)))) return false
  // Two facts that turn down the same thing agree.
  return !earlier.rejected.some((own) =>
    later.rejected.some((theirs) => coverage(own, theirs) >= 0.6 && coverage(theirs, own) >= 0.4),
  )
}
