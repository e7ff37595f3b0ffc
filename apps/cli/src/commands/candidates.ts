import { counted } from '@repolore/core/internal'
import { briefFor, CLOSINGS, promptFor } from '@repolore/judge/internal'
import { openProject } from '@repolore/pipeline'
import { inReadingOrder, openCuration } from '@repolore/pipeline/internal'
import { Sources } from '@repolore/retrieval'
import { EXIT, printJson, safe, say } from '@repolore/terminal'
import {
  type Handler,
  optionsFrom,
  type ProjectFlags,
  projectLine,
  windowFrom,
  write,
} from '@repolore/terminal/internal'
import { Effect } from 'effect'

/** Prints what a curator would be given. */
export const candidates: Handler<ProjectFlags> = Effect.fnUntraced(function* (flags) {
  const window = yield* windowFrom(flags)
  const project = yield* Effect.flatMap(optionsFrom(flags), openProject)
  say(safe(projectLine(project)))
  const { shortlist } = yield* Effect.provide(openCuration(project, { window }), Sources.layer(project.user.sources))
  const { passages, leftOut } = shortlist
  yield* flags.json
    ? printJson({
        brief: `${briefFor(shortlist)}\n\n${CLOSINGS.print}`,
        candidates: passages.map(({ id, text, date, sources, evidence }) => ({ id, text, date, sources, evidence })),
        leftOut,
      })
    : write(safe(promptFor({ ...shortlist, passages: inReadingOrder(passages) })))
  say(`Listed ${counted(passages.length, 'passage')}.`)
  return EXIT.ok
})
