import { Context } from 'effect'

/** Where a run's messages go. The text may quote memory or a server, so it must be cleaned before it is shown. */
export interface Reporter {
  readonly note: (text: string) => void
  readonly warn: (text: string) => void
  /** Replaces the previous progress text. */
  readonly progress: (text: string) => void
}

const ignore = (): void => {}

/** The reporter, as a service. It is silent unless one is provided. */
export const Reporter: Context.Reference<Reporter> = Context.Reference<Reporter>('@repolore/core/Reporter', {
  defaultValue: () => ({ note: ignore, warn: ignore, progress: ignore }),
})

/** A count with its noun: `1 fact`, `2 facts`. */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${String(count).replace(/\B(?=(?:\d{3})+$)/g, ',')} ${count === 1 ? one : many}`
