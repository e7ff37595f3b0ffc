import { sync } from '@repolore/terminal'
import type { Handler, SyncFlags } from '@repolore/terminal/flags'

/** A sync that sends each fact to its package's file. */
export const workspace: Handler<SyncFlags & { readonly filter?: ReadonlyArray<string> }> = (flags) =>
  sync(flags, { filters: flags.filter })
