import { sync } from '@repolore/terminal'
import type { Handler, SyncFlags } from '@repolore/terminal/flags'

interface WorkspaceFlags extends SyncFlags {
  readonly filter?: ReadonlyArray<string>
  readonly move?: boolean
}

/** A sync that sends each fact to its package's file. */
export const workspace: Handler<WorkspaceFlags> = (flags) =>
  sync(flags, { filters: flags.filter, movesFacts: flags.move })
