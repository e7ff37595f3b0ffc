import type { Memory, SourceContext, SourcePlugin } from '@repolore/core'
import { Effect } from 'effect'
import { readPlugin } from './sources/plugin/source.ts'

/**
 * Reads a team's source as a sync would, for use in any test runner. It rejects if the source throws or gives something
 * that is no list of memories.
 */
export const testSource = (source: SourcePlugin, context: Partial<SourceContext> = {}): Promise<Array<Memory>> =>
  Effect.runPromise(readPlugin(source, { root: process.cwd(), names: [], since: undefined, ...context }))
