import { existsSync } from 'node:fs'
import type { Finding } from '@repolore/diagnostics'
import { ok, warning } from '@repolore/diagnostics/internal'
import type { Repository } from '@repolore/repository'
import { Effect } from 'effect'
import type { Hook } from './locate.ts'
import { findHook, isSkipped } from './locate.ts'
import { SECTION } from './script.ts'

const AGAIN = 'Run `repolore hook install` again.'

const findingFor = (hook: Hook): Finding => {
  const [section] = SECTION.exec(hook.text ?? '') ?? []
  if (!section)
    return ok('hook', hook.owner === 'lefthook' ? 'Lefthook writes the hooks.' : 'The reminder hook is not installed.')
  if (isSkipped(hook))
    return warning('hook', 'The reminder hook is not executable, so git skips it.', 'Make it executable.')
  const named = [...section.matchAll(/\[ -[xf] '(.+?)' \]/g)].map(([, path = '']) =>
    Buffer.from(path.replaceAll(`'\\''`, "'"), 'latin1').toString(),
  )
  return named.every((path) => existsSync(path))
    ? ok('hook', 'The reminder hook is installed.')
    : warning('hook', 'The reminder hook names a Node or a repolore that is gone.', AGAIN)
}

/** Tells whether the reminder is installed, and whether it can run. */
export const examineHook = (repository: Repository): Effect.Effect<Finding> =>
  Effect.match(findHook(repository), {
    onSuccess: findingFor,
    onFailure: ({ message, remedy }) => warning('hook', message, remedy),
  })
