import type { CuratorFailed } from '@repolore/core'
import { decodeText, readIfPresent } from '@repolore/core/internal'
import { locateRepository } from '@repolore/repository'
import { trackedFiles } from '@repolore/repository/internal'
import { Effect } from 'effect'
import { curatorFailed } from './run.ts'

const notStarted = ({ message }: { message: string }): CuratorFailed =>
  curatorFailed(`was not started, because its settings are unknown. ${message}`, 'Mend that')

/** The text of a host's settings. A file that cannot be read is an error, since it may name the provider. */
export const readHostFile = (path: string): Effect.Effect<string | undefined, CuratorFailed> =>
  Effect.mapBoth(readIfPresent(path), { onSuccess: (bytes) => bytes && decodeText(bytes), onFailure: notStarted })

/** Whether a file of the checkout is the user's own, and did not come with the clone or with a link in it. */
export const isUsersOwn = Effect.fnUntraced(function* (root: string, path: string) {
  const [top = path] = path.split('/')
  // A file system may ignore case. A link or a submodule is tracked under the name of its folder.
  const tracked = yield* trackedFiles(yield* locateRepository(root), `:(icase,literal)${top}`)
  return !tracked.some((each) => [top, path].includes(each.toLowerCase()))
}, Effect.mapError(notStarted))
