import { lazily, withCommonFlags } from '@repolore/terminal/flags'
import type { Command } from 'commander'

/** Mounts `model`. */
export const mountModel = (program: Command): void => {
  const model = program.command('model').description('manage the encoder that matches questions by meaning')
  const add = (name: 'install' | 'status' | 'remove', description: string): Command =>
    withCommonFlags(model.command(name).description(description), { json: name === 'status' }).action(
      lazily(async () => (await import('../commands/model.ts'))[name]),
    )
  add('install', 'download it (24 MB), and check its hash').option('--from <folder>', 'copy it from a folder instead')
  add('status', 'say whether it is installed, and where')
  add('remove', 'delete it, and the vectors that it made')
}
