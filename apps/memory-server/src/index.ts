import { lazily, withCommonFlags, withExamples, withNameFlags, withSourceFlags } from '@repolore/terminal/flags'
import type { Command } from 'commander'

/** Mounts `serve` on a program. */
export const mountServer = (program: Command, version: string): void => {
  const command = program
    .command('serve')
    .description('offer ask_pieces_ltm and create_pieces_memory to agents over MCP')
    .option('--http', 'listen on loopback instead of stdio')
    .option('--port <n>', 'the port for --http (default: 39300; 0 takes a free one)')
    .option('--no-token', "keep PiecesOS's bare address for --http, open to every user of this machine")
    .option('--root <folder>', "the repository (default: the working folder, else the client's roots)")
    .option('--all-projects', 'answer about every project, not only this repository')
    .action(lazily(async () => (await import('./serve.ts')).serve(version)))
  withExamples(
    withCommonFlags(withNameFlags(withSourceFlags(command)), { json: false }),
    ['repolore serve', 'for a host that starts it'],
    ['repolore serve --http', 'on loopback, at the address that it prints'],
  )
}
