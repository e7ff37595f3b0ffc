import { UnknownTarget } from '@repolore/core'
import { ALL_TARGETS, type Target } from '@repolore/core/internal'
import { Effect } from 'effect'

const key = (name: string): string =>
  name
    .trim()
    .toLowerCase()
    .replaceAll('\\', '/')
    .replace(/^(?:\.\/)?(?:\.github\/(?=copilot))?|\.md$/g, '')

/** The target that a name means, in any letter case and with or without `.md`. */
export const resolveTarget = (name: string): Effect.Effect<Target, UnknownTarget> => {
  const target = ALL_TARGETS.find((each) => key(each) === key(name))
  if (target) return Effect.succeed(target)
  return Effect.fail(
    new UnknownTarget({
      message: `"${name}" is not a known target.`,
      remedy: `Choose among ${ALL_TARGETS.join(', ')}.`,
    }),
  )
}
