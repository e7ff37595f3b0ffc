import { lazily, repeated, withExamples, withSyncFlags } from '@repolore/terminal/flags'
import type { Command } from 'commander'

/** Mounts `workspace` on a program. */
export const mountWorkspace = (program: Command): void => {
  const command = program
    .command('workspace')
    .description('sync one block for each package of a workspace')
    .option('--filter <name>', 'only packages with this name, folder or glob (repeatable)', repeated)
    .option('--move', "also move the facts of the root's block to their packages")
    .action(lazily(async () => (await import('./workspace.ts')).workspace))
  withExamples(
    withSyncFlags(command),
    ['repolore workspace', 'the root and every package'],
    ['repolore workspace --filter "apps/*"', 'some packages'],
    ['repolore workspace --move', 'split up a block that the root has had so far'],
  )
}
