import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { BadOption, Host, type RepoloreError } from '@repolore/core'
import { decodeText, handlingSignals, messageOf, resolveProgram, saveFile, unwritable } from '@repolore/core/internal'
import { splitCommand } from '@repolore/pipeline/internal'
import spawn from 'cross-spawn'
import { Effect } from 'effect'

/** Lets the user write a text in their editor, and hands it to `use`. If that fails, the draft is kept and named. */
export const withDraft = Effect.fnUntraced(function* <A>(
  start: string,
  use: (text: string) => Effect.Effect<A, RepoloreError>,
): Effect.fn.Return<A, RepoloreError> {
  const host = yield* Host
  const { env, platform } = host
  const editor = env.VISUAL || env.EDITOR || (platform === 'win32' ? 'notepad' : 'vi')
  const [program = '', ...args] = splitCommand(editor)
  const remedy = 'Set EDITOR, or give the text as an argument.'
  const found = resolveProgram(program, host)
  if (!found) return yield* new BadOption({ message: `The editor "${editor}" is not on the PATH.`, remedy })
  const folder = yield* Effect.try({
    try: () => mkdtempSync(join(tmpdir(), 'repolore-note-')),
    catch: (cause) => unwritable(tmpdir(), cause),
  })
  const path = join(folder, 'note.md')
  yield* saveFile(path, start)
  // On Windows an editor may be a batch file, whose own commands would be looked for in the working folder first.
  const editorEnv = { ...env, NoDefaultCurrentDirectoryInExePath: '1' }
  const { error, status } = spawn.sync(found, [...args, path], { stdio: 'inherit', env: editorEnv })
  const text = decodeText(readFileSync(path))
  const failed = new BadOption({
    message: `The editor "${editor}" ${error ? `did not start: ${messageOf(error)}` : `exited with ${status}`}.`,
    remedy,
  })
  const removeDraft = Effect.sync(() => rmSync(folder, { recursive: true, force: true }))
  return yield* (error || status !== 0 ? Effect.fail(failed) : use(text)).pipe(
    Effect.tap(() => removeDraft),
    Effect.tapError((failure) =>
      text === start
        ? removeDraft
        : Effect.sync(() => Object.assign(failure, { remedy: `${failure.remedy} Your draft is in ${path}.` })),
    ),
  )
}, handlingSignals)
