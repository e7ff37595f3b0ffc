import { lazily, withAddressFlags, withCommonFlags, withExamples, withSourceFlags } from '@repolore/terminal/flags'
import { Argument, type Command } from 'commander'

const HOSTS = ['claude-code', 'claude-desktop', 'cursor', 'vscode', 'codex', 'gemini', 'hermes']

/** Mounts `doctor` and `pieces`. */
export const mountDiagnosis = (program: Command): void => {
  withCommonFlags(
    withSourceFlags(
      program.command('doctor').description('find out why a sync would not work; safe to paste in a report'),
    ),
  )
    .option('--no-config', 'ignore repolore.config.*')
    .action(lazily(async () => (await import('../commands/doctor.ts')).doctor))

  const pieces = program.command('pieces').description('look at PiecesOS and its MCP tools')
  const add = (usage: string, description: string): Command =>
    withCommonFlags(withAddressFlags(pieces.command(usage).description(description)))
  const inspect = (name: 'scan' | 'tools' | 'chain' | 'smoke'): ReturnType<typeof lazily> =>
    lazily(async () => (await import('../commands/pieces/inspect.ts'))[name])
  add('scan', 'find its ports, version and addresses').action(inspect('scan'))
  add('tools', 'list its tools by category, with their parameters').action(inspect('tools'))
  add('call <tool>', 'call any tool; asks before one that writes')
    .option('--args <json>', 'a JSON object, or @file')
    .action(lazily(async () => (await import('../commands/pieces/call.ts')).call))
  add('chain <query...>', 'time the three calls from a query to its text').action(inspect('chain'))
  add('smoke', 'try that reading works')
    .option('--ask', 'try each way of asking too')
    .option('--write', 'write one test memory too, which cannot be deleted from here')
    .action(inspect('smoke'))
  add('config', "print an agent host's MCP entry")
    .addArgument(new Argument('<host>').choices(HOSTS))
    .option('--serve', 'for `repolore serve` instead of PiecesOS')
    .action(lazily(async () => (await import('../commands/pieces/config.ts')).config))
  withExamples(pieces, ['repolore pieces chain importer', ''], ['repolore pieces config cursor', ''])
}
