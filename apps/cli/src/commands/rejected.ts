import { openProject } from '@repolore/pipeline'
import { clearRejections } from '@repolore/pipeline/review'
import { EXIT, say } from '@repolore/terminal'
import type { CommonFlags, Handler } from '@repolore/terminal/flags'
import { Effect } from 'effect'

/** Forgets which facts were rejected or deleted. */
export const clear: Handler<CommonFlags> = Effect.fnUntraced(function* () {
  yield* clearRejections(yield* openProject({ cwd: process.cwd(), config: false }))
  say('Rejected and deleted facts may be offered again.')
  return EXIT.ok
})
