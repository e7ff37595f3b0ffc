import { join } from 'node:path'
import { loadScenario, scenarioFolders } from '@repolore/evaluation'
import type { SampleMemory } from '@repolore/testing'
import { timeProcess } from './process.ts'

/** What a diff with at least one fact holds. */
export const HAS_FACT: RegExp = /^\+- /m

const SPACING_MS = 30 * 60_000

/** A repository and some summaries up to now, a tenth of them about it. No two lines are equal, so no cache of lines helps. */
export const createCorpus = (count: number): { root: string; memories: Array<SampleMemory> } => {
  const [own, ...others] = ['tidewater', 'relay', 'clinica-agil'].map((name) =>
    loadScenario(scenarioFolders('tuned').find((folder) => folder.endsWith(name)) ?? name),
  )
  const elsewhere = others.flatMap(({ memories }) => memories)
  const memories = Array.from({ length: count }, (_, n) => {
    const { title = '', body = '' } =
      (n % 10 === 0 ? own?.memories[(n / 10) % own.memories.length] : elsewhere[n % elsewhere.length]) ?? {}
    const created = new Date(Date.now() - (count - n) * SPACING_MS).toISOString()
    return { title, created, body: body.replace(/\.$/gm, ` in round ${n}.`) }
  })
  return { root: own?.root ?? '', memories }
}

const PLAIN_READ = `const fs = require('fs'), folder = process.argv[1] + '/'
for (const name of fs.readdirSync(folder)) if (!name.includes('relationships_graph')) fs.readFileSync(folder + name, 'utf8')`

/** The time that Node takes to start and read an export's summaries. */
export const timePlainRead = (exported: string): Promise<number> =>
  timeProcess(process.execPath, ['-e', PLAIN_READ, join(exported, 'workstream_summaries', 'timeline')], exported)
