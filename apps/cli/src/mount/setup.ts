import {
  lazily,
  withCommonFlags,
  withCuratorFlags,
  withExamples,
  withNameFlags,
  withPlanFlags,
  withPromptsFlag,
  withSourceFlags,
} from '@repolore/terminal/flags'
import type { Command } from 'commander'

/** Mounts `init`, `uninstall` and `sources`. */
export const mountSetup = (program: Command): void => {
  withCommonFlags(
    withCuratorFlags(
      withPlanFlags(
        program.command('init').description('find your memory, write a first block, and set your agents up'),
      ),
    ),
    { json: false },
  ).action(lazily(async () => (await import('../commands/setup/init.ts')).init))
  withCommonFlags(
    program.command('uninstall').description('take out what init and the hook added; the facts stay as plain text'),
    { json: false },
  )
    .option('--dry-run', 'show the diff, and stop')
    .action(lazily(async () => (await import('../commands/setup/uninstall.ts')).uninstall))
  withExamples(
    withCommonFlags(
      withNameFlags(
        withPromptsFlag(
          withSourceFlags(program.command('sources').description('list the memory that a sync would read')),
        ),
      ),
    ).action(lazily(async () => (await import('../commands/sources.ts')).sources)),
    ['repolore sources', 'all that is found'],
    ['repolore sources --without codex', 'all but one kind'],
  )
}
