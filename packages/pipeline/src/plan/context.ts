import type { Checkout } from '@repolore/core'
import type { Guard } from '@repolore/filter/internal'
import type { Project } from '../settings/project.ts'
import type { TargetFiles } from './targets.ts'

/** A project, with what was read of its checkout and its context files. */
export interface ProjectState {
  readonly project: Project
  readonly checkout: Checkout
  readonly targets: ReadonlyArray<TargetFiles>
  /** The files in the checkout that are read as memory, from the root. */
  readonly memoryFiles: ReadonlySet<string>
}

/** What every stage after scope works with. It is made once a run. */
export interface PlanContext extends ProjectState {
  /** It holds the run's redactor, and knows the people whom memory links to. */
  readonly guard: Guard
}
