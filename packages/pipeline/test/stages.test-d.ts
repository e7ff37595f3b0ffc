// The type checker runs this file, in `npm run check`. It fails if a line that is marked as an error compiles.
import type { Candidate, JudgedCandidate, PlanCandidate, Redacted } from '@repolore/core/internal'
import { applyFilters, type Filtered, merge } from '@repolore/filter/internal'
import { withText } from '@repolore/text/internal'
import { Effect } from 'effect'
import type { PlanContext } from '../src/plan/context.ts'
import type { Draft } from '../src/plan/draft.ts'
import { markNames } from '../src/plan/stages.ts'

declare const context: PlanContext
declare const raw: Filtered<Candidate>
declare const judged: Filtered<JudgedCandidate>
declare const ready: PlanCandidate
declare const plan: (clusters: Draft['clusters']) => void

Effect.gen(function* () {
  const { guard, checkout } = context
  const redacted = yield* guard.redact(judged)
  const marked = yield* markNames(redacted, context)
  plan(merge(marked.kept))
  plan(merge([{ ...ready, category: 'bug' }]))
  guard.runPlugins([], redacted)

  const unjudged = yield* markNames(yield* guard.redact(raw), context)
  // @ts-expect-error The judge was skipped.
  merge(unjudged.kept)
  // @ts-expect-error The guard was skipped.
  merge(judged.kept.map((candidate) => ({ ...candidate, unknownNames: [] })))
  // @ts-expect-error Its names were not weighed.
  merge(redacted.kept)
  // @ts-expect-error A cluster that is made by hand needs such statements too.
  plan([{ best: ready, members: judged.kept }])

  // @ts-expect-error A new text has not passed the guard.
  merge([withText(ready, 'A new text.')])
  // @ts-expect-error Nor has one that is put in by hand.
  merge([{ ...ready, text: 'A new text.' }])
  const filtered = yield* applyFilters([], { checkout })(marked)
  // @ts-expect-error A filter may have reworded it.
  merge(filtered.kept)
  // @ts-expect-error Masking is only a part of the guard.
  void ({ ...ready, text: guard.redactor.redact('A new text.') } satisfies Redacted<Candidate>)

  // @ts-expect-error A plugin is handed only redacted text.
  guard.runPlugins([], judged)
})
