import { realpathSync } from 'node:fs'
import { Reporter, WriteFailed } from '@repolore/core'
import { replaceFile } from '@repolore/core/internal'
import { locateRepository } from '@repolore/repository'
import { EXIT, print, say } from '@repolore/terminal'
import type { CommonFlags, Handler } from '@repolore/terminal/internal'
import { safeLine } from '@repolore/terminal/internal'
import { Effect } from 'effect'
import { findHook, isSkipped } from './locate.ts'
import { planHookRemoval } from './remove.ts'
import { SECTION, SHEBANG, sectionFor } from './script.ts'

const LEFTHOOK_ENTRY = [
  'post-commit:',
  '  commands:',
  '    repolore:',
  '      run: repolore hook remind',
  '      skip: [rebase]',
]
const SHARED = {
  link: 'is a link to a script that other hooks may share',
  others: 'lies outside this repository, where other repositories may share it',
}

const ownHook = Effect.flatMap(
  Effect.suspend(() => locateRepository(process.cwd())),
  findHook,
)

/** Adds the reminder to the post-commit hook, keeping what is there. A hook that is not this repository's own is left alone. */
export const install: Handler<CommonFlags> = Effect.fnUntraced(function* () {
  const hook = yield* ownHook
  const { path, owner, text } = hook
  if (owner === 'lefthook') {
    say('Lefthook writes the hooks here, so nothing was changed. Add this to lefthook.yml, and run `lefthook install`:')
    return yield* Effect.as(print(...LEFTHOOK_ENTRY), EXIT.ok)
  }
  if (owner === 'link' || owner === 'others') {
    yield* print(sectionFor().trimEnd())
    return yield* new WriteFailed({
      message: `${path} ${SHARED[owner]}, so it was left alone.`,
      remedy: 'To be reminded, add the lines above where they run after a commit.',
    })
  }
  const [shebang = ''] = /^#!.*\n?/.exec(text || SHEBANG) ?? []
  if ((shebang && !/\b(?:ba|da|z|k)?sh\b/.test(shebang)) || text?.includes('\0'))
    return yield* new WriteFailed({
      message: `${path} is not a shell script, so it was left alone.`,
      remedy: 'Make it start `repolore hook remind` in the background.',
    })
  const section = sectionFor(
    owner === 'clone' ? { node: process.execPath, script: realpathSync(process.argv[1] ?? '') } : undefined,
  )
  // It goes first, because the script may end in `exit` or `exec`.
  const rest = (text || SHEBANG).slice(shebang.length).replace(SECTION, '')
  const parts = [
    Buffer.from(shebang.replace(/[^\n]$/, '$&\n'), 'latin1'),
    Buffer.from(section),
    Buffer.from(rest, 'latin1'),
  ]
  yield* replaceFile(path, Buffer.concat(parts), text ? undefined : 0o755)
  say(`Installed the reminder in ${safeLine(path)}.`)
  if (owner === 'team')
    say(
      'That script is in the working tree. Once it is committed, it is shared: it reminds everyone who has `repolore` on the PATH.',
    )
  if (isSkipped(hook))
    (yield* Reporter).warn('That hook is not executable, so git skips it. Make it executable to switch it on.')
  return EXIT.ok
})

/** Takes the reminder out of the hook, and deletes a hook that held nothing else. */
export const uninstall: Handler<CommonFlags> = Effect.fnUntraced(function* () {
  const hook = yield* ownHook
  const { path, owner } = hook
  const removal = planHookRemoval(hook)
  if (!removal) {
    say('The reminder is not installed.')
    return EXIT.ok
  }
  yield* removal.write
  say(
    `Removed the reminder from ${safeLine(path)}.${owner === 'clone' ? '' : ' That script may be shared with others.'}`,
  )
  return EXIT.ok
})
