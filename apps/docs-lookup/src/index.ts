import { lazily, withCommonFlags, withExamples } from '@repolore/terminal/flags'
import type { Command } from 'commander'
import type { Lookup } from './lookup.ts'

/** Mounts `docs` on a program. */
export const mountDocs = (program: Command): void => {
  const docs = program.command('docs').description("search the documentation of Pieces (not repolore's)")
  const add = (kind: Lookup['kind'], argument: string, description: string): Command =>
    withCommonFlags(
      docs
        .command(`${kind} ${argument}`.trim())
        .description(description)
        .option('--from <folder>', 'read Markdown docs on disk instead of the service')
        .option('--timeout <seconds>', 'the deadline of the call (default: 30)'),
    ).action(lazily(async () => (await import('./docs.ts')).docs(kind)))
  add('search', '<words...>', 'find pages')
  add('read', '<path>', 'show a page')
  add('sections', '', 'list the sections')
  add('start', '', 'show how to get started')
  withExamples(docs, ['repolore docs search ports', ''], ['repolore docs read /products/mcp', ''])
}
