// Usage: npm run effect -- [tasks | entries | record] [flags]. The README says what each step does.

import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { describeTrials } from './report.ts'
import { readGrades, writeEntries, writeTasks } from './round.ts'
import { CONDITIONS, readRequests, readTrials, writeTrials } from './trials.ts'

const {
  values: flags,
  positionals: [step],
} = parseArgs({
  allowPositionals: true,
  options: {
    data: { type: 'string', default: fileURLToPath(new URL('..', import.meta.url)) },
    round: { type: 'string', default: 'round' },
    checkouts: { type: 'string', default: 'checkouts' },
    condition: { type: 'string', default: 'none' },
    blocks: { type: 'string' },
  },
})

const table = join(flags.data, 'verdicts.tsv')
const requests = readRequests(join(flags.data, 'requests.jsonl'))
const round = { folder: resolve(flags.round), checkouts: resolve(flags.checkouts) }
const condition = CONDITIONS.find((each) => each === flags.condition)
if (!condition) throw new Error(`There is no condition "${flags.condition}". Choose from ${CONDITIONS.join(', ')}.`)

if (step === 'tasks') console.log(`Files of tasks: ${writeTasks(round, requests, condition, flags.blocks)}`)
else if (step === 'entries') console.log(`Entries: ${writeEntries(round, requests)}`)
else if (step === 'record') writeTrials(table, new Map([...readTrials(table), ...readGrades(round, requests)]).values())
else if (step === undefined) console.log(describeTrials(requests, readTrials(table)).join('\n'))
else throw new Error(`There is no step "${step}". Choose from tasks, entries and record, or name none for the counts.`)
