import { UnknownTarget } from '@repolore/core'
import { Effect } from 'effect'

const TARGETS = ['AGENTS.md', 'CLAUDE.md', 'CLAUDE.local.md', 'GEMINI.md', '.github/copilot-instructions.md'] as const

/** A context file that may hold a block, relative to the root. */
export type Target = (typeof TARGETS)[number]

/** Every context file that may hold a block. The first is the default. */
export const ALL_TARGETS: ReadonlyArray<Target> = TARGETS

const key = (name: string): string =>
  name
    .trim()
    .toLowerCase()
    .replaceAll('\\', '/')
    .replace(/^(?:\.\/)?(?:\.github\/(?=copilot))?|\.md$/g, '')

/** The target that a name means, in any letter case and with or without `.md`. */
export const resolveTarget = (name: string): Effect.Effect<Target, UnknownTarget> => {
  const target = TARGETS.find((each) => key(each) === key(name))
  if (target) return Effect.succeed(target)
  return Effect.fail(
    new UnknownTarget({ message: `"${name}" is not a known target.`, remedy: `Choose among ${TARGETS.join(', ')}.` }),
  )
}
