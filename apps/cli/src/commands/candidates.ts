import { BadOption, type RepoloreError } from '@repolore/core'
import { counted } from '@repolore/core/internal'
import {
  briefFor,
  CLOSINGS,
  type Curation,
  inReadingOrder,
  listAll,
  listPage,
  notesOn,
  promptFor,
  rechecksIn,
} from '@repolore/curator/internal'
import { openProject } from '@repolore/pipeline'
import { readCuration } from '@repolore/pipeline/internal'
import { EXIT, print, printJson, safe, say } from '@repolore/terminal'
import {
  type Handler,
  optionsFrom,
  type ProjectFlags,
  projectLine,
  windowFrom,
  write,
} from '@repolore/terminal/internal'
import { Effect } from 'effect'

interface CandidatesFlags extends ProjectFlags {
  readonly afresh?: boolean
  readonly page?: string
}

const printAll = Effect.fnUntraced(function* (curation: Curation, json = false): Effect.fn.Return<void, RepoloreError> {
  const { shortlist, briefing } = yield* listAll(curation)
  const { passages, leftOut } = shortlist
  const rechecks = rechecksIn(briefing)
  yield* json
    ? printJson({
        brief: [briefFor(briefing), ...notesOn(passages), CLOSINGS.print].join('\n\n'),
        candidates: passages.map(({ id, text, date, sources, evidence }) => ({ id, text, date, sources, evidence })),
        rechecks,
        leftOut,
      })
    : write(safe(promptFor(briefing, inReadingOrder(passages))))
  const toRecheck = rechecks.length > 0 ? `, and ${counted(rechecks.length, 'fact')} to check again` : ''
  say(`Listed ${counted(passages.length, 'passage')}${toRecheck}.`)
  if (passages.length === 0 && curation.parts.some(curation.isSettled))
    say('A curator has answered on all the others. --afresh lists them again.')
})

const printPage = Effect.fnUntraced(function* (
  curation: Curation,
  page: number,
  json = false,
): Effect.fn.Return<void, RepoloreError> {
  const { text, pages } = yield* listPage(curation, page)
  const next = page < pages ? `Run this again with --page ${page + 1}.` : CLOSINGS.run
  const whole = `${text}\n\nThat was page ${page} of ${pages}. ${next}`
  yield* json ? printJson({ page, pages, text: whole }) : print(safe(whole))
})

/** Prints what a curator would be given. */
export const candidates: Handler<CandidatesFlags> = Effect.fnUntraced(function* (flags) {
  if (flags.page !== undefined && !/^[1-9]\d*$/.test(flags.page))
    return yield* new BadOption({
      message: `--page "${flags.page}" is no page number.`,
      remedy: 'Start with --page 1.',
    })
  const window = yield* windowFrom(flags)
  const project = yield* Effect.flatMap(optionsFrom(flags), openProject)
  say(safe(projectLine(project)))
  const curation = yield* readCuration(project, { window, afresh: flags.afresh })
  yield* flags.page ? printPage(curation, Number(flags.page), flags.json) : printAll(curation, flags.json)
  return EXIT.ok
})
