#!/usr/bin/env node
import nodeModule from 'node:module'
import manifest from '../package.json' with { type: 'json' }

const args = process.argv.slice(2)

// Answered before anything is loaded, because tools call it on every start.
if (args.length === 1 && (args[0] === '-v' || args[0] === '--version')) process.stdout.write(`${manifest.version}\n`)
else {
  // From version 22, Node can keep compiled code between runs.
  const { enableCompileCache } = nodeModule as { enableCompileCache?: () => unknown }
  enableCompileCache?.()
  void import('./program.ts').then(({ createProgram }) =>
    createProgram(manifest.version).parseAsync(args, { from: 'user' }),
  )
}
