import { lazily, withCommonFlags, withExamples, withPlanFlags, withSyncFlags } from '@repolore/terminal/flags'
import { mountWorkspace } from '@repolore/workspace-sync'
import { Command } from 'commander'

/** commander suggests the nearest command only for a program with no action of its own, so a bare one is asked. */
const rejectCommand = (program: Command): void => {
  const bare = new Command().copyInheritedSettings(program)
  for (const command of program.commands) bare.command(command.name())
  bare.parse(program.args.slice(0, 1), { from: 'user' })
}

/** Mounts the program's own action, `sync`, `workspace`, `explain`, `candidates` and `propose`. */
export const mountSync = (program: Command): void => {
  const action = lazily(async () => (await import('../commands/sync.ts')).sync)
  // `repolore` alone syncs, so it takes the same flags, and a word that is no command is an error.
  withSyncFlags(program)
    .usage('[command] [options]')
    .action((...given) => (program.args.length > 0 ? rejectCommand(program) : action(...given)))
  withExamples(
    withSyncFlags(program.command('sync').description('show the diff of the block, and write it if you agree')).action(
      action,
    ),
    ['repolore sync --days 30', 'read a month of memory'],
    ['repolore sync --target claude', 'write CLAUDE.md'],
    ['repolore sync --curator claude', 'let Claude Code choose and word the facts'],
  )
  mountWorkspace(program)
  withExamples(
    withCommonFlags(
      withPlanFlags(program.command('explain').description('show what became of each statement, and why')),
    )
      .argument('[words...]', 'only statements that hold all these words')
      .option('--dry-run', 'accepted for symmetry with sync: explain never writes')
      .action(lazily(async () => (await import('../commands/explain.ts')).explain)),
    ['repolore explain cache keys', 'why was that left out?'],
  )
  withExamples(
    withCommonFlags(
      withPlanFlags(
        program.command('candidates').description('print the brief and the passages that a curator is given'),
      )
        .option('--page <n>', 'print one page, short enough for an agent to read whole')
        .option('--afresh', 'list settled passages too'),
    ).action(lazily(async () => (await import('../commands/candidates.ts')).candidates)),
    ['repolore candidates > prompt.md', 'see what --curator would send'],
  )
  withExamples(
    withCommonFlags(
      withPlanFlags(
        program.command('propose').description("take a curator's answer on stdin, for the next sync to offer"),
      ),
    ).action(lazily(async () => (await import('../commands/propose.ts')).propose)),
    ['repolore propose < answer.json', 'answer what `repolore candidates` printed'],
  )
}
