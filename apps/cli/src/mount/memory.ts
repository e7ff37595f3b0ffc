import {
  lazily,
  repeated,
  withAddressFlags,
  withCommonFlags,
  withExamples,
  withNameFlags,
  withSourceFlags,
} from '@repolore/terminal/flags'
import { type Command, Option } from 'commander'

const KINDS = 'summaries events conversations annotations tags websites people apps browser files calendar'.split(' ')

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
    .action(lazily(async () => (await import('../commands/ask.ts')).ask))
  withExamples(
    withReadingFlags(ask),
    ['repolore ask "why do we store cents?" --repo', ''],
    ['repolore ask "what did I do yesterday afternoon?"', ''],
  )

  const search = program
    .command('search')
    .description('find summaries or other records by their words')
    .argument('<words...>')
    .option('--semantic', 'search by meaning (needs `repolore model install`, or PiecesOS)')
    .addOption(
      new Option('--in <kind>', 'what to search; all but summaries need PiecesOS').choices(KINDS).default('summaries'),
    )
    .action(lazily(async () => (await import('../commands/search.ts')).search))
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
    .option('--replaces <words>', 'words of the fact in the block that it corrects')
    .option('--title <title>', "the note's title (default: its first line)")
    .option('--file <path>', 'a file that it is about (repeatable)', repeated)
    .option('--link <url>', 'a page that it refers to (repeatable)', repeated)
    .addOption(
      new Option('--template <name>', 'start from a template').choices(['decision', 'incident', 'runbook', 'standup']),
    )
    .option('--print', 'only print the template')
    .addOption(new Option('--to <place>', 'with pieces, save it in PiecesOS too').choices(['journal', 'pieces']))
    .action(lazily(async () => (await import('../commands/remember/remember.ts')).remember))
  withExamples(
    withCommonFlags(withAddressFlags(remember)),
    ['repolore remember --kind convention "Never edit a posted row."', ''],
    ['repolore remember --replaces Fridays "Migrate on any weekday."', ''],
    ['repolore remember --template incident', ''],
  )
}
