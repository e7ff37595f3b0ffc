import { EMPTY_CHECKOUT } from '@repolore/core'
import { createGuard, parseMemory, toCandidates } from '@repolore/filter/internal'
import { weigh } from '@repolore/judge/internal'

const SAMPLE = '- **Rows:** Decided that `flushRows` keeps the rows in Postgres, because a restart lost them.'

/** Judges and screens a sample. Their tables and patterns are slow on first use, which then falls into a wait for a server. */
export const rehearse = (): void => {
  const checkout = EMPTY_CHECKOUT
  // V8 compiles a pattern at its second use, and apart for text beyond Latin-1.
  const body = [SAMPLE, SAMPLE, `${SAMPLE} — too.`].join('\n')
  const statements = toCandidates(
    [parseMemory({ id: '', title: '', created: new Date(0), genre: 'summary', body })],
    checkout,
  )
  weigh(statements, checkout)
  const { filters } = createGuard(checkout, [], [])
  for (const statement of statements) for (const filter of filters) filter.run(statement, { checkout })
}
