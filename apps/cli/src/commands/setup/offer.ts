import type { RepoloreError } from '@repolore/core'
import { counted } from '@repolore/core/internal'
import { ask, isYes, print, say } from '@repolore/terminal'
import { safeLine, writingAndSaying } from '@repolore/terminal/internal'
import { Array as Arrays, Effect } from 'effect'
import { applyEdits, type Edit, type Edited, showEdited, writeEdited } from './edit.ts'

/** The edits that change some files, in groups that each have one reason. */
const partsOf = (files: ReadonlyArray<Edited>): Array<readonly [reason: string, edits: ReadonlyArray<Edit>]> =>
  Object.entries(
    Arrays.groupBy(
      files.flatMap(({ edits }) => edits),
      ({ reason }) => reason,
    ),
  )

const pathsOf = (edits: ReadonlyArray<Edit>): string => [...new Set(edits.map(({ path }) => path))].join(', ')

/** One line for each reason why some files change. */
export const reasonLines = (files: ReadonlyArray<Edited>): Array<string> =>
  partsOf(files).map(([reason, edits]) => safeLine(`- ${reason} (${pathsOf(edits)})`))

const choose = Effect.fnUntraced(function* (files: ReadonlyArray<Edited>): Effect.fn.Return<Array<Edit>> {
  const chosen: Array<Edit> = []
  for (const [reason, edits] of partsOf(files)) {
    say(safeLine(reason))
    if (isYes(yield* ask(`Include ${safeLine(pathsOf(edits))}? [y/N]`))) chosen.push(...edits)
  }
  return chosen
})

/** Shows the set-up as one diff, and writes it on a yes. `r` chooses among its parts first. It gives the paths that it wrote. */
export const offerSetUp = Effect.fnUntraced(function* (
  root: string,
  edits: ReadonlyArray<Edit>,
  mayChoose = true,
): Effect.fn.Return<Array<string>, RepoloreError> {
  const files = yield* applyEdits(root, edits)
  if (files.length === 0) return []
  yield* print('', ...showEdited(files), '')
  for (const line of reasonLines(files)) say(line)
  const hasParts = mayChoose && partsOf(files).length > 1
  const question = `Write the set-up, ${counted(files.length, 'file')}?`
  const answer = yield* ask(hasParts ? `${question} (r chooses among its parts) [y/N/r]` : `${question} [y/N]`)
  if (hasParts && /^r(?:eview)?$/i.test(answer ?? '')) return yield* offerSetUp(root, yield* choose(files), false)
  if (!isYes(answer)) {
    say('The set-up was not written.')
    return []
  }
  const paths = files.map(({ file }) => file.path)
  yield* writingAndSaying(writeEdited(files), () => say(safeLine(`Wrote ${paths.join(', ')}.`)))
  return paths
})
