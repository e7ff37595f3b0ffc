// The reading that a plan starts from: memory, the checkout and the context files.

import { Host, type RepoloreError, Reporter } from '@repolore/core'
import { DAY_MS, partsOf, type Reading, type SourceError } from '@repolore/core/internal'
import { Sources } from '@repolore/retrieval'
import { Clock, Effect } from 'effect'
import type { Project } from '../settings/project.ts'
import { readProjectCheckout } from './checkout.ts'
import type { ProjectState } from './context.ts'
import { readInstructions } from './instructions.ts'
import type { PlanOptions, Window } from './model.ts'
import { filesOf, readTargets } from './targets.ts'

const DEFAULT_DAYS = 14

/** What the sources gave for a window. */
export interface WindowReading extends Reading {
  readonly label: string
  readonly since: Date | undefined
  readonly isDefaultWindow: boolean
}

/** When a window opens. All history has no start. */
export const startOf = (window: Window, now: number): Date | undefined => {
  if (window === 'all') return undefined
  return 'since' in window ? window.since : new Date(Math.max(0, now - window.days * DAY_MS))
}

/** Reads the sources for a window, or for the default one. */
export const readWindow = Effect.fn('readMemory')(function* (
  { names }: Project,
  window: Window | undefined,
): Effect.fn.Return<WindowReading, SourceError, Sources> {
  const source = yield* Sources
  const since = startOf(window ?? { days: DEFAULT_DAYS }, yield* Clock.currentTimeMillis)
  const reading = yield* source.read({ since, names, isDefaultWindow: !window })
  return {
    ...reading,
    label: source.label,
    since,
    isDefaultWindow: !window,
  }
})

/** Reads all history in the default window's place, and says so. */
export const readAllHistory = (project: Project): Effect.Effect<WindowReading, SourceError, Sources> =>
  Effect.flatMap(Reporter, ({ note }) => {
    note(`The last ${DEFAULT_DAYS} days hold nothing about the project, so all history is read.`)
    return readWindow(project, 'all')
  })

/** Reads the checkout and the context files. */
export const readProjectState = Effect.fn('readContext')(function* (
  project: Project,
  { workspace }: PlanOptions,
): Effect.fn.Return<ProjectState, RepoloreError, Sources> {
  const { checkout, memoryFiles } = yield* readProjectCheckout(project, yield* partsOf(yield* Sources))
  const targets = yield* readTargets(project, checkout, workspace ?? (project.isWorkspace ? {} : undefined))
  const instructions = readInstructions(
    project.repository.root,
    checkout,
    memoryFiles,
    (yield* Host).home,
    filesOf(targets),
  )
  // A spread would make the checkout split all its words now.
  return { project, checkout: Object.assign(checkout, { instructions }), targets, memoryFiles }
})
