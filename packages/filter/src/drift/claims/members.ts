// Reads the names that a tool takes from its own files: modules, packages, services and tasks.

import type { ClaimLine } from '../lines.ts'
import type { Claim, MemberRule } from '../model.ts'

/** A name that goes on with a wildcard, a placeholder or a path is none. */
const NAME = String.raw`((?:@[\w-]+/)?\w(?:[\w:-]*\w)?)(?=$|[\s;&|)])`
const naming = (before: string): RegExp => new RegExp(String.raw`(?<![\w-])${before}${NAME}`, 'g')

/** Every way to name a member. */
export const MEMBER_RULES: ReadonlyArray<MemberRule> = [
  {
    id: 'Gradle module',
    declaredIn: /^settings\.gradle(?:\.kts)?$/,
    pattern: /(?<=^\s{0,20}|gradlew? )((?::[a-z][\w-]*){2,})(?=$|\s)/g,
    matches: [':core:theme', './gradlew :app:test'],
    rejects: [':hover', 'npm run db:seed:all'],
  },
  {
    id: 'workspace package',
    declaredIn: /^package\.json$/,
    pattern: naming(
      '(?:(?:pnpm|turbo|bun) [^;&|]{0,40}?(?:--filter|-F)[ =]|yarn workspace |npm [^;&|]{0,40}--workspace[ =])',
    ),
    matches: ['pnpm --filter @shop/till test', 'yarn workspace till build'],
    rejects: ['pnpm --filter ./apps/* test', 'pnpm --filter <name> test'],
  },
  {
    id: 'Cargo package or target',
    declaredIn: /^Cargo\.toml$/,
    pattern: naming(
      'cargo (?:run|build|test|check|clippy|bench|nextest) (?:[^;&|]{0,60} )?(?:-p|--package|--bin|--example|--test|--bench|--features) ',
    ),
    matches: ['cargo test -p till', 'cargo run --release --bin till'],
    rejects: ['cargo test till', 'cargo install --features tls sqlx-cli'],
  },
  {
    id: 'Compose service',
    declaredIn: /compose.*\.ya?ml$/,
    pattern: naming('docker[ -]compose (?:up|logs|exec|run|restart|build|stop)(?: -[dfT]| --rm| --build)* '),
    matches: ['docker compose up -d db', 'docker-compose logs -f web'],
    rejects: ['docker compose up -d', 'docker compose -f other.yml up db'],
  },
]

/** The members that a command or a code span names. `at` is the column in which it starts. */
export const memberClaims = (command: string, at: number, line: ClaimLine): Array<Claim> =>
  MEMBER_RULES.flatMap((rule) =>
    [...command.matchAll(rule.pattern)].map(({ 0: whole, 1: name = '', index }): Claim => {
      const start = at + index + whole.length - name.length
      return { kind: 'member', form: 'command', name, written: name, at: start, line, rule }
    }),
  )
