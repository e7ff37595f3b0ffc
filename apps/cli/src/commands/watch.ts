import { type RepoloreError, Reporter } from '@repolore/core'
import { makePlan, type Offer, openProject, type Plan } from '@repolore/pipeline'
import { revisePlan } from '@repolore/pipeline/review'
import { Sources } from '@repolore/retrieval'
import { approve, EXIT, say } from '@repolore/terminal'
import type { Handler, ProjectFlags } from '@repolore/terminal/flags'
import {
  discardTypeAhead,
  isInputOver,
  optionsFrom,
  projectLine,
  safeLine,
  secondsFrom,
  warnAboutLoaders,
  windowFrom,
} from '@repolore/terminal/internal'
import { Effect } from 'effect'

const DEFAULT_INTERVAL_SECONDS = 5
/** A summary may be listed before its text exists, so it is read again some looks after a change, and now and then. */
const REREAD_AFTER = 6
const REREAD_EVERY = 120

const SOURCE_ERRORS: ReadonlyArray<RepoloreError['_tag']> = [
  'SourceUnreachable',
  'HandshakeRefused',
  'CallFailed',
  'TimedOut',
]

/** Remembers what was asked about. A fact is known by any of its statements, so a new restatement is not asked again. */
const createMemo = (): {
  isNew: (offer: Offer) => boolean
  hasNews: (plan: Plan) => boolean
  note: (plan: Plan) => void
} => {
  const asked = new Set<string>()
  const others = ({ changes }: Plan): Array<string> =>
    changes.flatMap(({ file, added, removed }) =>
      added.length + removed.length === 0 ? [file.path] : removed.map(({ fact }) => `remove ${fact.text}`),
    )
  const offers = ({ changes }: Plan): Array<Offer> => changes.flatMap(({ added }) => added)
  const isNew = ({ statements }: Offer): boolean =>
    statements.length > 0 && !statements.some(({ text }) => asked.has(text))
  return {
    isNew,
    hasNews: (plan) => offers(plan).some(isNew) || others(plan).some((key) => !asked.has(key)),
    note: (plan) => {
      for (const key of [
        ...offers(plan).flatMap(({ statements }) => statements.map(({ text }) => text)),
        ...others(plan),
      ])
        asked.add(key)
    },
  }
}

/** Waits for new memory, then shows the diff and asks. It ends on Ctrl+C, or when no more answers can come. */
export const watch: Handler<ProjectFlags & { readonly workspace?: boolean; readonly interval?: string }> =
  Effect.fnUntraced(function* (flags) {
    const window = yield* windowFrom(flags)
    const options = yield* optionsFrom(flags)
    const pause = Effect.sleep(1000 * ((yield* secondsFrom('--interval', flags.interval)) ?? DEFAULT_INTERVAL_SECONDS))
    const reporter = yield* Reporter
    const first = yield* openProject(options)
    say(`${safeLine(projectLine(first))}\nWatching for new memory. Ctrl+C stops.`)
    const memo = createMemo()
    let isDown = false

    const offerNews = Effect.gen(function* () {
      // The deny-list may have grown, and a pull may have changed the config, which nobody has then agreed to run.
      const project = yield* openProject({ ...options, unattended: true })
      const quietly = Effect.provideService(Reporter, { ...reporter, note: () => {}, progress: () => {} })
      const whole = yield* quietly(makePlan(project, { window, workspace: flags.workspace ? {} : undefined }))
      if (!memo.hasNews(whole)) return
      const offers = whole.changes.flatMap(({ added }) => added)
      const plan = offers.every(memo.isNew) ? whole : yield* revisePlan(whole, { kept: offers.filter(memo.isNew) })
      memo.note(whole)
      yield* discardTypeAhead
      const ended = yield* approve(plan)
      if (!ended.isDeclined) yield* warnAboutLoaders(ended.plan, project)
    })

    const follow = Effect.gen(function* () {
      const source = yield* Sources
      let seen: string | undefined
      for (let unchanged = 0; !isInputOver(); unchanged++) {
        const stamp = yield* source.stamp
        if (isDown) say('The source is back.')
        isDown = false
        if (stamp !== seen) [seen, unchanged] = [stamp, 0]
        if (unchanged === REREAD_AFTER || unchanged % REREAD_EVERY === 0)
          yield* Effect.catch(offerNews, (error) =>
            SOURCE_ERRORS.includes(error._tag)
              ? Effect.fail(error)
              : Effect.sync(() => reporter.warn(`${error.message} ${error.remedy}`)),
          )
        if (!isInputOver()) yield* pause
      }
    })

    // The source is opened anew after a fault, because a restarted PiecesOS may listen on another port.
    while (!isInputOver())
      yield* Effect.catch(Effect.provide(follow, Sources.layer(first.user.sources)), ({ message }) => {
        if (!isDown) say(`${safeLine(message)} Waiting for it.`)
        isDown = true
        return pause
      })
    say('Input has ended, so nothing more can be approved.')
    return EXIT.declined
  })
