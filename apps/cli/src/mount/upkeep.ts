import { lazily, withCommonFlags, withPlanFlags, withPreviewFlags } from '@repolore/terminal/flags'
import { withExamples } from '@repolore/terminal/internal'
import { type Command, Option } from 'commander'

/** Mounts `check`, `forget`, `watch`, `hook` and `rejected`. */
export const mountUpkeep = (program: Command): void => {
  withCommonFlags(
    program
      .command('check')
      .description('check the context files against the code, with no memory; exits 15 on a problem'),
  )
    .option('--no-config', 'ignore repolore.config.*')
    .option('--strict', 'fail on drift in hand-written text too')
    .addOption(new Option('--fix', 'offer the new names of what was renamed, as a diff').conflicts(['json', 'format']))
    .addOption(
      new Option('--format <name>', 'with github, print annotations').choices(['text', 'github']).conflicts('json'),
    )
    .action(lazily(async () => (await import('../commands/check.ts')).check))
  withExamples(
    withCommonFlags(
      withPreviewFlags(program.command('forget').description("offer a fact's removal, and keep it out")),
      { json: false },
    )
      .argument('<words...>', 'words that only this fact has')
      .option('--team', 'keep it out for everyone, through .repolore/rejected')
      .option('--no-config', 'ignore repolore.config.*')
      .action(lazily(async () => (await import('../commands/forget.ts')).forget)),
    ['repolore forget snapshot tests', ''],
  )
  withCommonFlags(
    withPlanFlags(program.command('watch').description('wait for new memory, then show the diff and ask')),
    { json: false },
  )
    .option('--workspace', 'one block for each package')
    .option('--interval <seconds>', 'the time between looks (default: 5)')
    .action(lazily(async () => (await import('../commands/watch.ts')).watch))

  const hook = program.command('hook').description('manage a post-commit reminder of the facts that wait')
  const hookCommand = (name: 'install' | 'uninstall' | 'remind', description: string): Command =>
    withCommonFlags(hook.command(name).description(description), { json: false }).action(
      lazily(async () =>
        name === 'remind'
          ? (await import('../commands/hook/remind.ts')).remind
          : (await import('../commands/hook/install.ts'))[name],
      ),
    )
  hookCommand('install', 'add the reminder to the post-commit hook')
  hookCommand('uninstall', 'take the reminder out again')
  hookCommand('remind', 'say how many facts wait, as the hook does')

  const rejected = program.command('rejected').description('manage the facts that you rejected or deleted')
  withCommonFlags(rejected.command('clear').description('let them be offered again'), { json: false }).action(
    lazily(async () => (await import('../commands/rejected.ts')).clear),
  )
}
