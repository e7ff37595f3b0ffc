import { lazily, withCommonFlags, withExamples } from '@repolore/terminal/flags'
import type { Command } from 'commander'

/** Mounts `redact`. */
export const mountRedact = (program: Command): void => {
  withExamples(
    withCommonFlags(program.command('redact').description('remove secrets and personal data from any text'))
      .argument('[files...]', 'the files to read (default: stdin)')
      .option('--names', 'mask the names of people too')
      .option('--check', 'only list the findings; exits 15 if there is one')
      .action(lazily(async () => (await import('../commands/redact.ts')).redact)),
    ['repolore redact app.log > safe.log', ''],
    ['repolore redact --check notes.md', ''],
  )
}
