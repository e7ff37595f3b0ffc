import { chmodSync, mkdirSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { Reporter, WriteFailed } from '@repolore/core'
import { counted, isWithin, readIfPresent, unwritable } from '@repolore/core/internal'
import { makePlan, openProject } from '@repolore/pipeline'
import { locateRepository } from '@repolore/repository'
import { hooksFolder } from '@repolore/repository/internal'
import { Sources } from '@repolore/retrieval'
import { EXIT, safe, say } from '@repolore/terminal'
import type { CommonFlags, Handler } from '@repolore/terminal/flags'
import { Effect } from 'effect'

const SHEBANG = '#!/bin/sh\n'
const SECTION = /^# repolore:start.*\n[\s\S]*?^# repolore:end.*\n?/m
/** An editor that runs git waits until the hook's output is closed, so off a terminal the reminder gives up soon. */
const DEADLINE_SECONDS = { terminal: 30, pipe: 3 }

const quoted = (path: string): string => `'${path.replaceAll('\\', '/').replaceAll("'", `'\\''`)}'`

/** Git runs hooks with its own shell on every system. The reminder goes to the background, and skips a rebase's commits. */
const section = (node?: string, script?: string): string =>
  [
    '# repolore:start (remove with `repolore hook uninstall`)',
    `if [ ! -d "$(git rev-parse --git-path rebase-merge)" ] && ${script ? `[ -x ${node} ] && [ -f ${script} ]` : 'command -v repolore >/dev/null'}; then`,
    `  (unset GIT_DIR GIT_INDEX_FILE; ${script ? `${node} ${script}` : 'repolore'} hook remind </dev/null >/dev/null &)`,
    'fi',
    '# repolore:end\n',
  ].join('\n')

const findHook = Effect.gen(function* () {
  const repository = yield* locateRepository(process.cwd())
  const folder = yield* hooksFolder(repository)
  // husky regenerates `.husky/_`, and runs the scripts one folder up.
  const path = join(
    basename(folder) === '_' && basename(dirname(folder)) === '.husky' ? dirname(folder) : folder,
    'post-commit',
  )
  const isPrivate = isWithin(path, repository.commonDir)
  return { path, isPrivate, text: (yield* readIfPresent(path))?.toString('latin1') }
})

const change = (path: string, step: () => void): Effect.Effect<void, WriteFailed> =>
  Effect.try({ try: step, catch: (cause) => unwritable(path, cause) })

/** Adds the reminder to the post-commit hook, keeping what is there. */
export const install: Handler<CommonFlags> = Effect.fnUntraced(function* () {
  const { path, isPrivate, text } = yield* findHook
  const [shebang = ''] = /^#!.*\n/.exec(text || SHEBANG) ?? []
  if ((shebang && !/\b(?:ba|da|z|k)?sh\b/.test(shebang)) || text?.includes('\0'))
    return yield* new WriteFailed({
      message: `${path} is not a shell script, so it was left alone.`,
      remedy: 'Make it start `repolore hook remind` in the background.',
    })
  // A hook outside the git folder may be committed, and must not name this machine's paths.
  const own = Buffer.from(
    isPrivate ? section(quoted(process.execPath), quoted(realpathSync(process.argv[1] ?? ''))) : section(),
  ).toString('latin1')
  yield* change(path, () => {
    mkdirSync(dirname(path), { recursive: true })
    // It goes first, because the script may end in `exit` or `exec`.
    writeFileSync(path, shebang + own + (text || SHEBANG).slice(shebang.length).replace(SECTION, ''), 'latin1')
    if (!text) chmodSync(path, 0o755)
  })
  say(`Installed the reminder in ${path}.${isPrivate ? '' : ' It runs where `repolore` is on the PATH.'}`)
  if (process.platform !== 'win32' && (statSync(path).mode & 0o100) === 0 && !path.includes('.husky'))
    (yield* Reporter).warn('That hook is not executable, so git skips it. Make it executable to switch it on.')
  return EXIT.ok
})

/** Takes the reminder out of the hook, and deletes a hook that held nothing else. */
export const uninstall: Handler<CommonFlags> = Effect.fnUntraced(function* () {
  const { path, text = '' } = yield* findHook
  const rest = text.replace(SECTION, '')
  if (rest !== text) yield* change(path, () => (rest === SHEBANG ? rmSync(path) : writeFileSync(path, rest, 'latin1')))
  say(rest === text ? 'The reminder is not installed.' : `Removed the reminder from ${path}.`)
  return EXIT.ok
})

const countWaiting = Effect.gen(function* () {
  const project = yield* openProject({ cwd: process.cwd(), unattended: true })
  const { changes } = yield* Effect.provide(makePlan(project), Sources.layer(project.user.sources))
  const waiting = new Set(changes.flatMap(({ added }) => added.map(({ text }) => text))).size
  if (waiting > 0) say(`repolore: ${counted(waiting, 'fact waits', 'facts wait')} for your review. Run \`repolore\`.`)
})

/** Says how many facts wait. It writes nothing and never fails: a source that is down is no news after a commit. */
export const remind: Handler<CommonFlags> = () =>
  countWaiting.pipe(
    Effect.provideService(Reporter, Reporter.defaultValue()),
    Effect.catchTag('BadSettings', ({ message, remedy }) =>
      Effect.sync(() => say(safe(`repolore: ${message} ${remedy}`))),
    ),
    Effect.timeout(1000 * (process.stderr.isTTY ? DEADLINE_SECONDS.terminal : DEADLINE_SECONDS.pipe)),
    Effect.ignore,
    Effect.as(EXIT.ok),
  )
