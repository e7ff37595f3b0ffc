import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdtempSync, realpathSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { CLI, isolatedEnv, makeRepository, SAMPLE_FILES, writeTree } from '@repolore/testing'
import { agentNotes, RECORDS } from './sample.ts'

// Not a scratch folder: the file is to be looked at after the demo has ended.
const folder = realpathSync.native(mkdtempSync(join(tmpdir(), 'repolore-demo-')))
const root = makeRepository(join(folder, 'lanternfish'), { ...SAMPLE_FILES, ...RECORDS })
const home = join(folder, 'home')
writeTree(join(home, '.claude', 'projects', root.replace(/[^a-zA-Z0-9]/g, '-'), 'memory'), agentNotes(root))
console.log(
  `\nA sample repository with one decision record is in ${root}, and an agent's notes about it are beside it.\n`,
)

const { TERM, NO_COLOR } = process.env
const env = { ...isolatedEnv(home), TERM, NO_COLOR }
const [code] = await once(
  spawn(process.execPath, [CLI, '--without', 'pieces'], { cwd: root, env, stdio: 'inherit' }),
  'close',
)

const file = join(root, 'AGENTS.md')
console.log(`
${existsSync(file) ? `The block is in ${file}` : 'No file was written. Run the demo again and answer y to get one.'}

To run on your own memory, go to one of your repositories and run:

  node "${CLI}" init
It finds your agents' notes, decision records and lesson files. Add --from <folder> to name a folder of notes.`)
// Declining is a fine way to end a demo.
process.exitCode = code === 1 ? 0 : code
