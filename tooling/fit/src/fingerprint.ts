import { createHash } from 'node:crypto'
import { type Checkout, EMPTY_CHECKOUT, type Genre } from '@repolore/core'
import { parseMemory, toCandidates } from '@repolore/filter/internal'
import {
  Cues,
  evidenceFeatures,
  FEATURE_IDS,
  readinessFeatures,
  VERBS,
  wordingFeatures,
} from '@repolore/judge/internal'

/** A note that is written to set off features of every group. */
const PROBE = `## Gotchas

- **Batches:** NEVER call \`flushBatch\` twice (see src/rows.ts), because a retry silently doubles 3 rows.
- Never call \`flushBatch\` again after a timeout; it doesn't check the key → duplicates.
- Decided to use Kafka instead of polling on 2026-01-05, as https://example.test/a says "polling is too slow".
- \`make seed\` must run before \`pnpm db:test\` — otherwise \`seed_rows\` is empty.

## Status

Reviewed the pull request today, and the tests passed.

Decidiu guardar os valores em centavos porque as somas divergem.
`

const CHECKOUT: Checkout = {
  ...EMPTY_CHECKOUT,
  instructions: 'Run `make seed` before the tests.',
  readme: 'Rows are flushed in batches, and a retry is safe.',
  findIdentifier: (name) => (name === 'flushBatch' ? ['.'] : []),
}

const featuresOfProbe = (genre: Genre): Array<Array<string>> => {
  const memory = parseMemory({ id: 'probe', title: 'Probe', created: new Date('2026-01-05'), body: PROBE, genre })
  const statements = toCandidates([memory], CHECKOUT)
  const batch = statements.map((candidate, at) => ({ candidate, logOdds: 1 - at }))
  return [
    ...statements.map((each) => [...wordingFeatures(each, CHECKOUT), ...readinessFeatures(each, [])]),
    ...evidenceFeatures(batch, CHECKOUT),
  ]
}

/** A hash that changes with the features' ids, with their cues and verbs, and with what they make of a fixed note. */
export const fingerprintOfFeatures = (): string => {
  const cues = Object.entries(Cues)
    .map(([name, cue]) => `${name} ${'phrases' in cue ? cue.phrases.join('|') : cue.source}`)
    .sort()
  const verbs = Object.values(VERBS).map((list) => list.split(/\s+/))
  const probed = [...featuresOfProbe('agent-note'), ...featuresOfProbe('summary')].map((features) =>
    features.toSorted(),
  )
  const all = JSON.stringify([FEATURE_IDS.toSorted(), cues, verbs, probed])
  return createHash('sha256').update(all).digest('hex').slice(0, 16)
}
