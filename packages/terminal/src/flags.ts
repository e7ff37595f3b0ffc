// Only types are imported here, so that `--help` loads nothing else.

import type { RepoloreError } from '@repolore/core'
import type { Command } from 'commander'
import type { Effect } from 'effect'
import type { CommonFlags } from './common-flags.ts'

export type { CommonFlags }

/** The flags that choose sources. */
export interface SourceFlags extends CommonFlags {
  readonly url?: string
  readonly from?: ReadonlyArray<string>
  readonly with?: ReadonlyArray<string>
  readonly without?: ReadonlyArray<string>
  readonly timeout?: string
}

/** The flags that describe the project and the window. */
export interface ProjectFlags extends SourceFlags {
  readonly days?: string
  readonly since?: string
  readonly all?: boolean
  readonly project?: string
  readonly alias?: ReadonlyArray<string>
  readonly target?: ReadonlyArray<string>
  readonly strict?: boolean
  readonly config?: boolean
}

/** The flags of a sync. */
export interface SyncFlags extends ProjectFlags {
  readonly dryRun?: boolean
  readonly review?: boolean
  readonly curator?: string | false
  readonly afresh?: boolean
  readonly expect?: string
}

/** Gathers the values of a flag that may be repeated. */
export const repeated = (value: string, earlier: ReadonlyArray<string> = []): Array<string> => [...earlier, value]

/** Adds `--json`, unless the command has no result to give, and `--debug`. */
export const withCommonFlags = (command: Command, { json } = { json: true }): Command =>
  (json ? command.option('--json', 'print the result as JSON') : command).option(
    '--debug',
    'show stack traces, and where the time went',
  )

/** Adds the flags that find PiecesOS. */
export const withAddressFlags = (command: Command): Command =>
  command
    .option('--url <url>', "PiecesOS's MCP address")
    .option('--timeout <seconds>', 'the deadline of each call (default: 30, and 600 for a curator)')

/** Adds the flags that choose sources. */
export const withSourceFlags = (command: Command): Command =>
  withAddressFlags(command)
    .option('--from <path>', 'read only this folder, note or export, and the journal (repeatable)', repeated)
    .option('--without <kind>', 'leave out a kind of source, such as codex or pieces (repeatable)', repeated)

/** Adds the flag for the source that only a curator reads. */
export const withPromptsFlag = (command: Command): Command =>
  command.option('--with <kind>', '"prompts": let a curator also read what you typed to your agents here', repeated)

/** Adds the flags that name the project. */
export const withNameFlags = (command: Command): Command =>
  command
    .option('--project <name>', "the project's name, instead of the detected ones")
    .option('--alias <name>', 'another name of the project (repeatable)', repeated)
    .option('--no-config', 'ignore repolore.config.*')

/** Adds the flags that a plan is made from. */
export const withPlanFlags = (command: Command): Command =>
  withNameFlags(withPromptsFlag(withSourceFlags(command)))
    .option('--days <n>', 'read only the last n days')
    .option('--since <date>', 'read from this day on')
    .option('--all', 'read all history')
    .option('--strict', 'admit only memories whose title names the project')
    .option(
      '--target <file>',
      'AGENTS.md (default), CLAUDE.md, CLAUDE.local.md, GEMINI.md or copilot-instructions.md (repeatable)',
      repeated,
    )

/** Adds the flags that choose a curator. */
export const withCuratorFlags = (command: Command): Command =>
  command
    .option(
      '--curator <command>',
      'let a model choose and word the facts: claude, codex, gemini, ollama:<model> or any command',
    )
    .option('--no-curator', 'start no curator in this run')
    .option('--afresh', 'ask the curator about all memory, not only what is new')

/** Adds the flags with which a diff is shown in one run, and approved in another. */
export const withPreviewFlags = (command: Command): Command =>
  command
    .option('--dry-run', "show the diff and the plan's id, and stop")
    .option('--expect <id>', 'write nothing unless the plan still has this id; it still asks')

/** Adds all flags of a sync. */
export const withSyncFlags = (command: Command): Command =>
  withCommonFlags(
    withCuratorFlags(withPreviewFlags(withPlanFlags(command).option('--review', 'go through the facts one by one'))),
  )

/** Opens a command's help with examples. */
export const withExamples = (
  command: Command,
  ...examples: ReadonlyArray<readonly [line: string, effect: string]>
): Command => {
  const width = Math.max(...examples.map(([line]) => line.length))
  return command.addHelpText(
    'before',
    `Examples:\n${examples.map(([line, effect]) => `  ${line.padEnd(width)}  ${effect}`.trimEnd()).join('\n')}\n`,
  )
}

/** What a command does with its flags and its arguments. It gives the exit code. */
export type Handler<Flags> = (flags: Flags, args: ReadonlyArray<string>) => Effect.Effect<number, RepoloreError>

/** A commander action whose code is loaded only when its command is run. */
export const lazily =
  <Flags extends CommonFlags>(load: () => Promise<Handler<Flags>>) =>
  async (...given: ReadonlyArray<unknown>): Promise<void> => {
    const command = given.at(-1) as Command
    const flags = command.opts() as Flags
    const [handler, { runCommand }] = await Promise.all([load(), import('./run.ts')])
    await runCommand(handler(flags, command.args), flags)
  }
