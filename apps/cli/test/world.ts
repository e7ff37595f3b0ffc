import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import { spawn } from '@lydell/node-pty'
import { startPieces } from '@repolore/simulator'
import {
  CLI,
  FACTS,
  isolatedEnv,
  makeRepository,
  runCli,
  SAMPLE_FILES,
  scratch,
  start,
  summary,
  writeTree,
} from '@repolore/testing'
import { expect, onTestFinished } from 'vitest'

/** A repository, a simulated PiecesOS that the environment names, and ways to run the built command on them. */
export const createWorld = async ({
  memories = [summary([FACTS.decision, FACTS.bug])],
  files = {},
  switches = {},
} = {}) => {
  const home = scratch()
  const root = makeRepository(join(scratch(), 'lanternfish'), { ...SAMPLE_FILES, ...files })
  const pieces = await startPieces(memories, switches)
  onTestFinished(pieces.stop)
  const launch = { cwd: root, env: { ...isolatedEnv(home), PIECES_MCP_URL: pieces.url } }

  const inTerminal = (args, { env, mayOfferAgent = false } = {}) => {
    // An agent that is installed on this machine must never be offered, let alone started.
    if (!mayOfferAgent) writeTree(root, { '.git/repolore/curator-consent.json': '{"version":1,"curator":null}' })
    const terminal = spawn(process.execPath, [CLI, ...args], {
      ...launch,
      env: { ...launch.env, ...env, TERM: 'xterm' },
      cols: 80,
      rows: 24,
    })
    let raw = ''
    let seen = 0
    terminal.onData((text) => {
      raw += text
    })
    onTestFinished(() => terminal.kill())
    const text = () => stripVTControlCharacters(raw)
    return {
      raw: () => raw,
      text,
      /** The status as a shell reports it. */
      ended: new Promise((resolve) =>
        terminal.onExit(({ exitCode, signal }) => resolve(signal ? 128 + signal : exitCode)),
      ),
      /** Waits for some output, then types. */
      answer: async (pattern, keys = '') => {
        await expect.poll(() => text().slice(seen), { timeout: 30_000 }).toMatch(pattern)
        seen = text().length
        terminal.write(keys)
      },
    }
  }

  return {
    root,
    home,
    pieces,
    launch,
    inTerminal,
    run: (args = [], input = '', { env, cwd = root } = {}) =>
      runCli(args, { cwd, env: { ...launch.env, ...env } }, input),
    start: (args) => {
      const running = start(process.execPath, [CLI, ...args], launch)
      onTestFinished(() => running.child.kill())
      return running
    },
    read: (path = 'AGENTS.md') => (existsSync(join(root, path)) ? readFileSync(join(root, path), 'utf8') : undefined),
    write: (tree) => writeTree(root, tree),
  }
}
