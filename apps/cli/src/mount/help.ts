import type { Command } from 'commander'

/** The headings of `--help`, each with its commands, in the order in which they are listed. */
const GROUPS: Readonly<Record<string, ReadonlyArray<string>>> = {
  'Everyday commands:': ['init', 'sync', 'remember', 'forget', 'check', 'ask'],
  'For your agent:': ['candidates', 'propose', 'serve'],
  'Keeping blocks up:': ['workspace', 'watch', 'hook', 'rejected', 'uninstall'],
  'Looking into things:': ['sources', 'explain', 'search', 'doctor'],
  'For users of Pieces:': ['pieces', 'docs'],
}
const OTHERS = 'Other commands:'

/** Makes the program's help list its commands in groups, before the flags of a sync. Call it once all are mounted. */
export const arrangeHelp = (program: Command): void => {
  program.configureHelp({
    formatHelp: (command, helper) => {
      const commands = helper.visibleCommands(command)
      const row = (term: string, description: string): string =>
        helper.formatItem(term, helper.padWidth(command, helper), description, helper)
      const ungrouped = commands
        .map((each) => each.name())
        .filter((name) => !Object.values(GROUPS).flat().includes(name))
      const groups = Object.entries({ ...GROUPS, [OTHERS]: ungrouped }).flatMap(([heading, names]) => {
        const own = names.flatMap((name) => commands.filter((each) => each.name() === name))
        const rows = own.map((each) => row(helper.subcommandTerm(each), helper.subcommandDescription(each)))
        return helper.formatItemList(heading, rows, helper)
      })
      const flags = helper
        .visibleOptions(command)
        .map((option) => row(helper.optionTerm(option), helper.optionDescription(option)))
      return [
        `Usage: ${helper.commandUsage(command)}\n`,
        `${helper.boxWrap(helper.commandDescription(command), helper.helpWidth ?? 80)}\n`,
        ...groups,
        ...helper.formatItemList('Options, with no command:', flags, helper),
      ].join('\n')
    },
    subcommandTerm: (command) => command.name(),
  })
}
