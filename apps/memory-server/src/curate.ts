import type { RepoloreError } from '@repolore/core'
import { CLOSINGS, CuratorAnswer, describeProposed, listPage, propose } from '@repolore/curator/internal'
import type { Project } from '@repolore/pipeline'
import { readCuration } from '@repolore/pipeline/internal'
import { Effect } from 'effect'
import { decodeArguments, ListArguments } from './arguments.ts'

/** Answers a call of `list_candidates` or `propose_facts`. Memory and the deny-list are read anew for each. */
export const answerCurator = Effect.fnUntraced(function* (
  tool: string,
  args: unknown,
  reopen: Effect.Effect<Project, RepoloreError>,
): Effect.fn.Return<string, RepoloreError> {
  if (tool === 'propose_facts') {
    const answer = yield* decodeArguments(CuratorAnswer, args)
    return describeProposed(yield* propose(yield* readCuration(yield* reopen), answer)).join('\n')
  }
  const given = yield* decodeArguments(ListArguments, args)
  const page = given.page ?? 1
  const { text, pages } = yield* listPage(yield* readCuration(yield* reopen, { afresh: given.afresh ?? false }), page)
  const next = page < pages ? `Call list_candidates with page ${page + 1} before you choose.` : CLOSINGS.call
  return `${text}\n\nThat was page ${page} of ${pages}. ${next}`
})
