import type { Checkout, Memory, RepoloreError } from '@repolore/core'
import type { Candidate } from '@repolore/core/internal'
import { createGuard, type Guard, type Scope, sift } from '@repolore/filter/internal'
import type { Screen } from '@repolore/recall/internal'
import { Effect } from 'effect'
import { guardedPlugins, markNames } from '../plan/sift.ts'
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
}

/** Makes a function that gives the screen for one question. `known` are the memories from which people are learnt. */
export const createScreener = (
  { project, isScoped, isGuarded }: Audience,
  checkout: Checkout,
  scope: Scope | undefined,
) => {
  let cached: { known: ReadonlyArray<Memory>; deny: string; guard: Guard } | undefined
  const through =
    (...filters: Parameters<typeof sift>[0]) =>
    (kept: ReadonlyArray<Candidate>) =>
      Effect.map(sift(filters, { checkout })({ kept, dropped: [] }), (sifted) => sifted.kept)

  return Effect.fnUntraced(function* (known: ReadonlyArray<Memory>): Effect.fn.Return<Screen, RepoloreError> {
    const inScope = through(...(scope ? [scope.filter] : []))
    if (!isGuarded) return isScoped ? inScope : Effect.succeed

    // A server runs for days, and a term that was denied meanwhile counts at once.
    const user = yield* loadUserSettings({ cwd: process.cwd() })
    const deny = [...user.deny, ...(project ? yield* readDenyTerms(project.repository) : [])]
    if (cached?.known !== known || cached.deny !== deny.join('\n'))
      cached = { known, deny: deny.join('\n'), guard: createGuard(checkout, deny, known) }
    const { guard } = cached
    const { filters } = guard
    const plugins = guardedPlugins(project?.plugins ?? [], guard)

    return Effect.fnUntraced(function* (candidates) {
      const own = scope && (isScoped || plugins.length > 0) ? yield* inScope(candidates) : []
      // A team's plugin is never handed another project's text.
      const others = isScoped ? [] : candidates.filter((candidate) => !own.includes(candidate))
      const kept = [...(yield* through(...filters, ...plugins)(own)), ...(yield* through(...filters)(others))]
      return user.ner ? (yield* markNames({ kept, dropped: [] }, guard, { user })).kept : kept
    })
  })
}
