import { mountDocs } from '@repolore/docs-lookup'
import { mountServer } from '@repolore/memory-server'
import { lazily, withCommonFlags, withExamples, withPlanFlags, withSyncFlags } from '@repolore/terminal/flags'
import { mountWorkspace } from '@repolore/workspace-sync'
import { Command } from 'commander'
import { mountDiagnosis, mountMemory } from './toolbox.ts'

const BAD_OPTION = 12
const BAD_DAYS = 13

/** commander suggests the nearest command only for a program with no action of its own, so a bare one is asked. */
const rejectCommand = (program: Command): void => {
  const bare = new Command().copyInheritedSettings(program)
  for (const command of program.commands) bare.command(command.name())
  bare.parse(program.args.slice(0, 1), { from: 'user' })
}

const mountSync = (program: Command): void => {
  const action = lazily(async () => (await import('./commands/sync.ts')).sync)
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
  )
  mountWorkspace(program)
  withExamples(
    withCommonFlags(
      withPlanFlags(program.command('explain').description('show what became of each statement, and why')),
    )
      .argument('[words...]', 'only statements that hold all these words')
      .option('--dry-run', 'accepted for symmetry with sync: explain never writes')
      .action(lazily(async () => (await import('./commands/explain.ts')).explain)),
    ['repolore explain cache keys', 'why was that left out?'],
  )
}

const mountUpkeep = (program: Command): void => {
  withCommonFlags(
    program.command('check').description('check the blocks, with no memory source; exits 15 on a problem'),
  )
    .option('--no-config', 'ignore repolore.config.*')
    .action(lazily(async () => (await import('./commands/check.ts')).check))
  withCommonFlags(
    withPlanFlags(program.command('watch').description('wait for new memory, then show the diff and ask')),
    { json: false },
  )
    .option('--workspace', 'one block for each package')
    .option('--interval <seconds>', 'the time between looks (default: 5)')
    .action(lazily(async () => (await import('./commands/watch.ts')).watch))

  const hook = program.command('hook').description('manage a post-commit reminder of the facts that wait')
  const hookCommand = (name: 'install' | 'uninstall' | 'remind', description: string): Command =>
    withCommonFlags(hook.command(name).description(description), { json: false }).action(
      lazily(async () => (await import('./commands/hook.ts'))[name]),
    )
  hookCommand('install', 'add the reminder to the post-commit hook')
  hookCommand('uninstall', 'take the reminder out again')
  hookCommand('remind', 'say how many facts wait, as the hook does')

  const rejected = program.command('rejected').description('manage the facts that you rejected or deleted')
  withCommonFlags(rejected.command('clear').description('let them be offered again'), { json: false }).action(
    lazily(async () => (await import('./commands/rejected.ts')).clear),
  )
}

const mountRedact = (program: Command): void => {
  withExamples(
    withCommonFlags(program.command('redact').description('remove secrets and personal data from any text'))
      .argument('[files...]', 'the files to read (default: stdin)')
      .option('--names', 'mask the names of people too')
      .option('--check', 'only list the findings; exits 15 if there is one')
      .action(lazily(async () => (await import('./commands/redact.ts')).redact)),
    ['repolore redact app.log > safe.log', ''],
    ['repolore redact --check notes.md', ''],
  )
}

/** The whole command line. */
export const createProgram = (version: string): Command => {
  const program = new Command('repolore')
    .description('Keeps the few durable facts from your Pieces memory in AGENTS.md. With no command, it syncs.')
    .version(version, '-v, --version')
    .enablePositionalOptions()
    .helpCommand(true)
    .showHelpAfterError('Run with --help for the commands and flags.')
    .configureOutput({
      outputError: (text, write) => write(text.replace(/^error/, 'Error')),
    })
    .exitOverride(({ exitCode, message }) =>
      process.exit(exitCode === 0 ? 0 : /'--days <n>' argument missing/.test(message) ? BAD_DAYS : BAD_OPTION),
    )
  // Flags before a command's name count as its own, so that `repolore --dry-run sync` is a dry run.
  program.hook('preAction', (_, command) => {
    for (const [key, value] of Object.entries(program.opts()))
      if (program.getOptionValueSource(key) === 'cli' && command.getOptionValueSource(key) !== 'cli')
        command.setOptionValue(key, value)
  })
  mountSync(program)
  mountUpkeep(program)
  mountMemory(program)
  mountServer(program, version)
  mountRedact(program)
  mountDiagnosis(program)
  mountDocs(program)
  // Last, because commands inherit it. A stray word is reported as an unknown command.
  program.allowExcessArguments()
  return withExamples(
    program,
    ['repolore', 'sync the last 14 days into AGENTS.md'],
    ['repolore --from ~/Pieces-Exports', 'read an export instead of PiecesOS'],
    ['repolore --review', 'decide fact by fact'],
  )
}
