import type { Checkout, Fact, Filter, PluginFailed } from '@repolore/core'
import { runFilter } from '@repolore/filter/internal'
import { Effect } from 'effect'

/** Why one of the team's filters drops a fact that stands in a block, if one does. */
export const whyPluginsDrop = Effect.fnUntraced(function* (
  { text, category, date, link }: Fact,
  plugins: ReadonlyArray<Filter>,
  checkout: Checkout,
): Effect.fn.Return<string | undefined, PluginFailed> {
  for (const plugin of plugins) {
    const sources = link ? [{ kind: 'block', path: link }] : []
    const verdict = yield* runFilter(plugin, Object.freeze({ text, category, date, sources }), { checkout })
    if (verdict?.action === 'drop') return `the filter "${plugin.name}" drops it (${verdict.reason})`
  }
  return undefined
})
