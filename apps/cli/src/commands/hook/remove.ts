import { rmSync } from 'node:fs'
import type { WriteFailed } from '@repolore/core'
import { replaceFile, unwritable } from '@repolore/core/internal'
import { Effect } from 'effect'
import type { Hook } from './locate.ts'
import { SECTION, SHEBANG } from './script.ts'

/** A hook with and without the reminder. The texts are in Latin-1, as the hook's is. */
export interface HookRemoval {
  readonly path: string
  readonly before: string
  /** With none, the hook held nothing else and is deleted. */
  readonly after: string | undefined
  readonly write: Effect.Effect<void, WriteFailed>
}

/** How the reminder leaves a hook, if it is there. */
export const planHookRemoval = ({ path, owner, text: before = '' }: Hook): HookRemoval | undefined => {
  const rest = before.replace(SECTION, '')
  if (rest === before) return undefined
  if (rest !== SHEBANG || owner === 'link')
    return { path, before, after: rest, write: replaceFile(path, Buffer.from(rest, 'latin1')) }
  const write = Effect.try({ try: () => rmSync(path), catch: (cause) => unwritable(path, cause) })
  return { path, before, after: undefined, write }
}
