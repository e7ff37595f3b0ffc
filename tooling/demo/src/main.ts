import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdtempSync, realpathSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { startPieces } from '@repolore/simulator'
import { CLI, isolatedEnv, makeRepository, SAMPLE_FILES } from '@repolore/testing'
import { sampleMemories } from './sample.ts'

// Not a scratch folder: the file is to be looked at after the demo has ended.
const folder = realpathSync.native(mkdtempSync(join(tmpdir(), 'repolore-demo-')))
const root = makeRepository(join(folder, 'lanternfish'), SAMPLE_FILES)
const pieces = await startPieces(sampleMemories(root))
console.log(`\nA sample repository is in ${root}, and a simulated PiecesOS serves three summaries about it.\n`)

const env = { ...process.env, ...isolatedEnv(join(folder, 'home')), REPOLORE_FROM: '' }
const [code] = await once(
  spawn(process.execPath, [CLI, '--url', pieces.url], { cwd: root, env, stdio: 'inherit' }),
  'close',
)
await pieces.stop()

const file = join(root, 'AGENTS.md')
console.log(`
${existsSync(file) ? `The block is in ${file}` : 'No file was written. Run the demo again and answer y to get one.'}

To run on your own memory, go to one of your repositories and run:

  node "${CLI}"

It finds a running PiecesOS or your newest export. Add --from <folder> to name an export or a folder of notes.`)
// Declining is a fine way to end a demo.
process.exitCode = code === 1 ? 0 : code
