import type { DriftKind } from './kind.ts'

/** What can be wrong with a command, other than its script and its paths. */
export const COMMAND_KINDS: ReadonlyArray<DriftKind> = [
  {
    id: 'undeclared-member',
    of: 'member',
    examine: ({ name, rule }) => ({ message: `There is no ${rule?.id} ${name}.` }),
    finds: [
      'The theme is in `:feature:theme`.',
      'Run `./gradlew :wear:test`.',
      'Run `pnpm --filter till lint`.',
      '```sh\ndocker compose up -d queue\n```',
    ],
    passes: [
      'Run `./gradlew :app:test`, which needs `:core:data`.',
      'Run `docker compose up -d db`.',
      'Run `cargo test -p till`.',
    ],
  },
  {
    id: 'no-program',
    of: 'program',
    examine: ({ name }) => ({ message: `No package.json has a \`bin\`, so there is no program ${name} to run.` }),
    finds: ['Run `npx ledger`.'],
    passes: ['Run `npx prettier`.'],
  },
  {
    id: 'unknown-argument',
    of: 'argument',
    examine: ({ written }) => ({ message: `The code knows no \`${written}\` for the project's own program.` }),
    finds: ['Run `ledger reconcile`.', '```sh\nledger spool --with-totals\n```'],
    passes: ['Run `ledger spool --dry-run --help`.', 'Run `git reconcile`.'],
  },
]
