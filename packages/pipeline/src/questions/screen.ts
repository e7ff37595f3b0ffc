import { existsSync } from 'node:fs'
import { isAbsolute } from 'node:path'
import type { Checkout, Memory, Origin, RepoloreError } from '@repolore/core'
import { type Candidate, isJudged, type Redacted } from '@repolore/core/internal'
import { applyFilters, createGuard, type Guard, objectionTo, type Scope } from '@repolore/filter/internal'
import type { Screen } from '@repolore/recall/internal'
import { locateRepository, type Repository } from '@repolore/repository'
import { withText } from '@repolore/text/internal'
import { Array as Arrays, Effect } from 'effect'
import { markNames, withJudgements } from '../plan/stages.ts'
import { loadForgotten } from '../rejections/forgotten.ts'
import { readDenyTerms } from '../settings/deny.ts'
import type { Project } from '../settings/project.ts'
import { loadUserSettings } from '../settings/user.ts'

/** Who an answer is for, and what it may hold. */
export interface Audience {
  /** The repository in which the question is asked, if there is one. */
  readonly project: Project | undefined
  /** Only statements about that repository are given. */
  readonly isScoped: boolean
  /** The answer goes to a model, so it passes every privacy filter of a sync, and the team's. */
  readonly isGuarded: boolean
  /** Its reader runs on this machine and can open a note, so any path that holds no secret or denied term is given. */
  readonly mayOpenFiles?: boolean
}

/** The repositories on this machine that some memories were saved in. */
const repositoriesOf = (memories: ReadonlyArray<Memory>): Effect.Effect<Array<Repository>> => {
  const folders = new Set(memories.flatMap(({ project }) => (project && isAbsolute(project) ? project : [])))
  return Effect.map(
    Effect.forEach([...folders].filter(existsSync), (folder) => Effect.option(locateRepository(folder))),
    Arrays.getSomes,
  )
}

/** Makes a function that gives the screen for one question. `known` are the memories from which people are learnt. */
export const createScreener = (
  { project, isScoped, isGuarded, mayOpenFiles }: Audience,
  checkout: Checkout,
  scope: Scope | undefined,
) => {
  let cached: { known: ReadonlyArray<Memory>; deny: string; guard: Guard } | undefined
  let others: { known: ReadonlyArray<Memory>; repositories: Array<Repository> } | undefined
  const inScope = (kept: ReadonlyArray<Candidate>) =>
    Effect.map(applyFilters(scope ? [scope.filter] : [], { checkout })({ kept, dropped: [] }), (scoped) => scoped.kept)

  return Effect.fnUntraced(function* (known: ReadonlyArray<Memory>): Effect.fn.Return<Screen, RepoloreError> {
    if (!isGuarded) return isScoped ? inScope : Effect.succeed

    // A server runs for days, and a term that was denied meanwhile counts at once.
    const user = yield* loadUserSettings({ cwd: process.cwd() })
    // An answer about other projects obeys their lists too.
    if (!isScoped && others?.known !== known) others = { known, repositories: yield* repositoriesOf(known) }
    const repositories = [...(project ? [project.repository] : []), ...(others?.repositories ?? [])]
    const deny = [...new Set([...user.deny, ...(yield* Effect.forEach(repositories, readDenyTerms)).flat()])]
    if (cached?.known !== known || cached.deny !== deny.join('\n'))
      cached = { known, deny: deny.join('\n'), guard: createGuard(checkout, deny, known) }
    const { guard } = cached
    const redacted = <Own extends Candidate>(kept: ReadonlyArray<Own>) =>
      Effect.map(guard.redact({ kept, dropped: [] }), (guarded) => guarded.kept)
    const mayName = (path: string): boolean =>
      mayOpenFiles
        ? !guard.redactor.find(path).some(({ kind }) => kind === 'term' || kind === 'secret')
        : // Any path but a tracked one may tell about this machine.
          checkout.findFiles(path).includes(path) && !objectionTo(path, guard.redactor)
    const shareable = (origin: Origin): Origin => {
      const isShared = origin.path === undefined ? mayOpenFiles : mayName(origin.path)
      return isShared ? origin : { kind: origin.kind }
    }
    const plugins = project?.plugins ?? []
    const redactedForTeam = Effect.fnUntraced(function* (own: ReadonlyArray<Candidate>) {
      if (plugins.length === 0) return yield* redacted(own)
      // A plugin is told each fact's category, and ranking has judged only the best matches.
      const unjudged = own.filter((candidate) => !isJudged(candidate))
      const judged = [...own.filter(isJudged), ...(yield* withJudgements(unjudged, checkout))]
      return (yield* guard.runPlugins(plugins, { kept: yield* redacted(judged), dropped: [] })).kept
    })

    const isForgotten = project ? yield* loadForgotten(project.repository, checkout) : () => false

    // Nobody reviews an answer, so what a sync would flag as suspect or unsafe is left out.
    const sureOnly = Effect.fnUntraced(function* (kept: ReadonlyArray<Redacted<Candidate>>) {
      const sure = kept.filter(({ flags }) => !flags.some(({ filter }) => filter === 'suspect' || filter === 'unsafe'))
      return user.ner ? (yield* markNames({ kept: sure, dropped: [] }, { guard, project: { user } })).kept : sure
    })

    /** The memories of some statements, with only as much of their titles and places as may be shown. */
    const shareableMemories = Effect.fnUntraced(function* (shown: ReadonlyArray<Candidate>) {
      const firsts = [...new Map(shown.map((candidate) => [candidate.memory, candidate])).values()]
      const asTitles = firsts.map((candidate) => withText(candidate, candidate.memory.title))
      const titles = yield* sureOnly(yield* redacted(asTitles))
      return new Map(
        firsts.map(({ memory, sources = [] }) => {
          const title = titles.find((each) => each.memory === memory)?.text ?? ''
          const isHidden = memory.origin?.path && !sources.some((origin) => shareable(origin).path)
          return [memory, { ...memory, title, origin: isHidden ? { kind: memory.origin.kind } : memory.origin }]
        }),
      )
    })

    return Effect.fnUntraced(function* (found) {
      const candidates = found.filter((candidate) => !isForgotten(candidate))
      const own = scope && (isScoped || plugins.length > 0) ? yield* inScope(candidates) : []
      // A team's plugin is never handed another project's text.
      const elsewhere = isScoped ? [] : candidates.filter((candidate) => !own.includes(candidate))
      const safe = yield* sureOnly([...(yield* redactedForTeam(own)), ...(yield* redacted(elsewhere))])
      const memories = yield* shareableMemories(safe)
      return safe.map((candidate) => ({
        ...candidate,
        memory: memories.get(candidate.memory) ?? candidate.memory,
        sources: candidate.sources?.map(shareable),
      }))
    })
  })
}
