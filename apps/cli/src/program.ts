import { mountDocs } from '@repolore/docs-lookup'
import { mountServer } from '@repolore/memory-server'
import { withExamples } from '@repolore/terminal/flags'
import { Command } from 'commander'
import { mountDiagnosis } from './mount/diagnosis.ts'
import { arrangeHelp } from './mount/help.ts'
import { mountMemory } from './mount/memory.ts'
import { mountModel } from './mount/model.ts'
import { mountRedact } from './mount/redact.ts'
import { mountSetup } from './mount/setup.ts'
import { mountSync } from './mount/sync.ts'
import { mountUpkeep } from './mount/upkeep.ts'

const BAD_OPTION = 12
const BAD_DAYS = 13

/** The whole command line. */
export const createProgram = (version: string): Command => {
  const program = new Command('repolore')
    .description(
      "Keeps the few durable facts from your agents' notes and your decision records in AGENTS.md. With no command, it syncs.",
    )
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
  mountSetup(program)
  mountSync(program)
  mountUpkeep(program)
  mountMemory(program)
  mountModel(program)
  mountServer(program, version)
  mountRedact(program)
  mountDiagnosis(program)
  mountDocs(program)
  // Last, because commands inherit these. A stray word is reported as an unknown command.
  arrangeHelp(program)
  program.allowExcessArguments()
  return withExamples(
    program,
    ['repolore init', 'go from nothing to a first block'],
    ['repolore', 'offer what is new in memory for AGENTS.md'],
    ['repolore --from ~/notes', 'read a folder of notes, or a Pieces export'],
    ['repolore --review', 'decide fact by fact'],
  )
}
