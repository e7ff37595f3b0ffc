// Usage: pnpm bench [--verbose] [name...]

import { parseArgs } from 'node:util'
import { check } from './check.ts'
import { curator, notes } from './curator.ts'
import { discovery } from './discovery.ts'
import { encoder } from './encoder.ts'
import { large, redactors } from './redactors.ts'
import { rules } from './rules.ts'
import { serve } from './serve.ts'
import { latency, repository, scale, startup } from './sync.ts'

const BENCHMARKS: Record<string, (verbose: boolean) => Promise<void>> = {
  startup,
  discovery,
  latency,
  scale,
  notes,
  curator,
  repository,
  check,
  serve,
  encoder,
  redactors,
  large,
  rules,
}

const { values, positionals } = parseArgs({ allowPositionals: true, options: { verbose: { type: 'boolean' } } })

for (const name of positionals.length > 0 ? positionals : Object.keys(BENCHMARKS)) {
  const benchmark = BENCHMARKS[name]
  if (!benchmark) throw new Error(`There is no benchmark "${name}". Choose from ${Object.keys(BENCHMARKS).join(', ')}.`)
  console.log(`\n${name}`)
  await benchmark(values.verbose ?? false)
}

// openredaction leaves a timer running.
process.exit()
