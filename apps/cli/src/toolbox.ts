import {
  lazily,
  repeated,
  withAddressFlags,
  withCommonFlags,
  withExamples,
  withNameFlags,
  withSourceFlags,
} from '@repolore/terminal/flags'
import { Argument, type Command, Option } from 'commander'

const KINDS = 'summaries events conversations annotations tags websites people apps browser files calendar'.split(' ')
const HOSTS = ['claude-code', 'claude-desktop', 'cursor', 'vscode', 'codex', 'hermes']

const withReadingFlags = (command: Command): Command =>
  withCommonFlags(
    withNameFlags(
      withSourceFlags(
        command
          .option('--repo', 'only what is about this repository')
          .option('--limit <n>', 'the most results (default: 5)'),
      ),
    ),
  )

/** Mounts `ask`, `search` and `remember`. */
export const mountMemory = (program: Command): void => {
  const ask = program
    .command('ask')
    .description('show what memory holds on a question')
    .argument('<question...>', 'it may hold a time phrase, such as "last week"')
    .option('--person <name>', 'only memories with this person (repeatable)', repeated)
    .option('--app <name>', 'only memories from this app (repeatable)', repeated)
    .option('--topic <word>', 'only memories on this topic (repeatable)', repeated)
    .option('--since <when>', 'from this date or phrase on')
    .option('--until <when>', 'up to the end of this date or phrase')
    .action(lazily(async () => (await import('./commands/ask.ts')).ask))
  withExamples(
    withReadingFlags(ask),
    ['repolore ask "why do we store cents?" --repo', ''],
    ['repolore ask "what did I do yesterday afternoon?"', ''],
  )

  const search = program
    .command('search')
    .description('find summaries or other records by their words')
    .argument('<words...>')
    .option('--semantic', 'search by meaning (needs PiecesOS)')
    .addOption(
      new Option('--in <kind>', 'what to search; all but summaries need PiecesOS').choices(KINDS).default('summaries'),
    )
    .action(lazily(async () => (await import('./commands/search.ts')).search))
  withExamples(
    withReadingFlags(search),
    ['repolore search idempotency', ''],
    ['repolore search --in websites vitest', ''],
  )

  const remember = program
    .command('remember')
    .description('save a note about this repository, for the next sync to offer')
    .argument('[text...]', 'the note (default: stdin, or your editor)')
    .addOption(new Option('--kind <kind>', "the block's section").choices(['decision', 'bug', 'convention', 'gotcha']))
    .option('--title <title>', "the note's title (default: its first line)")
    .option('--file <path>', 'a file that it is about (repeatable)', repeated)
    .option('--link <url>', 'a page that it refers to (repeatable)', repeated)
    .addOption(
      new Option('--template <name>', 'start from a template').choices(['decision', 'incident', 'runbook', 'standup']),
    )
    .option('--print', 'only print the template')
    .addOption(new Option('--to <place>', 'with pieces, save it in PiecesOS too').choices(['journal', 'pieces']))
    .action(lazily(async () => (await import('./commands/remember/remember.ts')).remember))
  withExamples(
    withCommonFlags(withAddressFlags(remember)),
    ['repolore remember --kind convention "Never edit a posted row."', ''],
    ['repolore remember --template incident', ''],
  )
}

/** Mounts `doctor` and `pieces`. */
export const mountDiagnosis = (program: Command): void => {
  withCommonFlags(
    withSourceFlags(
      program.command('doctor').description('find out why a sync would not work; safe to paste in a report'),
    ),
  )
    .option('--no-config', 'ignore repolore.config.*')
    .action(lazily(async () => (await import('./commands/doctor.ts')).doctor))

  const pieces = program.command('pieces').description('look at PiecesOS and its MCP tools')
  const add = (usage: string, description: string): Command =>
    withCommonFlags(withAddressFlags(pieces.command(usage).description(description)))
  const inspect = (name: 'scan' | 'tools' | 'chain' | 'smoke'): ReturnType<typeof lazily> =>
    lazily(async () => (await import('./commands/pieces/inspect.ts'))[name])
  add('scan', 'find its ports, version and addresses').action(inspect('scan'))
  add('tools', 'list its tools by category, with their parameters').action(inspect('tools'))
  add('call <tool>', 'call any tool; asks before one that writes')
    .option('--args <json>', 'a JSON object, or @file')
    .action(lazily(async () => (await import('./commands/pieces/call.ts')).call))
  add('chain <query...>', 'time the three calls from a query to its text').action(inspect('chain'))
  add('smoke', 'try that reading works')
    .option('--ask', 'try each way of asking too')
    .option('--write', 'write one test memory too, which cannot be deleted from here')
    .action(inspect('smoke'))
  add('config', "print an agent host's MCP entry")
    .addArgument(new Argument('<host>').choices(HOSTS))
    .option('--serve', 'for `repolore serve` instead of PiecesOS')
    .action(lazily(async () => (await import('./commands/pieces/config.ts')).config))
  withExamples(pieces, ['repolore pieces chain importer', ''], ['repolore pieces config cursor', ''])
}
