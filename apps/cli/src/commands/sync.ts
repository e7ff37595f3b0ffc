import { sync as syncRoot } from '@repolore/terminal'
import type { Handler, SyncFlags } from '@repolore/terminal/flags'

/** Syncs the root's block. */
export const sync: Handler<SyncFlags> = (flags) => syncRoot(flags)
