import type { Fact, RepoloreError } from '@repolore/core'
import { openProject } from '@repolore/pipeline'
import { findFact, readAllBlocks } from '@repolore/pipeline/internal'
import { Effect } from 'effect'

/** The fact of a block that holds some words. */
export const findOlder = Effect.fnUntraced(function* (words: string): Effect.fn.Return<Fact, RepoloreError> {
  const files = yield* Effect.flatMap(openProject({ cwd: process.cwd(), config: false }), readAllBlocks)
  return yield* Effect.fromResult(findFact(files, words))
})
