import { basename, join } from 'node:path'
import { isolatedEnv, makeRepository, runCli, SAMPLE_FILES, scratch, writeTree } from '@repolore/testing'
import { report } from './measure.ts'

const OTHER_PROJECTS = 500
const ROUNDS = 7

/** A home folder in which four agents keep memory of many other projects. */
const crowdedHome = (): string => {
  const files: Record<string, string> = {}
  const paths = Array.from({ length: OTHER_PROJECTS }, (_, at) => `/code/project${at}`)
  const note = '- Flush inside a transaction, because a partial batch corrupts the totals.\n'.repeat(10)
  for (const [at, path] of paths.entries()) {
    const workspace = `config/Code/User/workspaceStorage/${at}`
    files[`.claude/projects/-code-project${at}/memory/MEMORY.md`] = note
    files[`.gemini/tmp/project${at}/memory/MEMORY.md`] = note
    files[`${workspace}/workspace.json`] = JSON.stringify({ folder: `file://${path}` })
    files[`${workspace}/GitHub.copilot-chat/memory-tool/memories/repo/notes.md`] = note
  }
  files['.gemini/projects.json'] = JSON.stringify({
    projects: Object.fromEntries(paths.map((path) => [path, basename(path)])),
  })
  files['.codex/memories/MEMORY.md'] = paths
    .map((path) => `# Task Group: Work\napplies_to: cwd=${path}\n\n## Reusable knowledge\n\n${note}\n`)
    .join('')
  return writeTree(scratch(), files)
}

/** What looking for stores costs a fresh process, as `--debug` reports it. No port is probed. */
export const discovery = async (): Promise<void> => {
  const cwd = makeRepository(join(scratch(), 'lanternfish'), SAMPLE_FILES)
  const cost = async (home: string): Promise<number> => {
    const times: Array<number> = []
    for (let round = 0; round < ROUNDS; round++) {
      const { stderr } = await runCli(['sources', '--debug', '--without', 'pieces'], { cwd, env: isolatedEnv(home) })
      times.push(Number(/(\d+) ms.*findSources|findSources\D*(\d+)/.exec(stderr)?.slice(1).find(Boolean)))
    }
    return times.sort((a, b) => a - b)[ROUNDS >> 1] ?? Number.NaN
  }
  report('looking for sources where there are none, in ms', await cost(scratch()), { most: 50 })
  report(`the same beside the stores of ${OTHER_PROJECTS} other projects`, await cost(crowdedHome()), { most: 200 })
}
