import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Host, Reporter } from '@repolore/core'
import { isolatedEnv, makeRepository, SAMPLE_FILES, scratch, summary, writeNotes, writeTree } from '@repolore/testing'
import { Effect } from 'effect'
import { applyPlan, makePlan, openProject, Sources } from '../src/index.ts'

/** A repository, and ways to plan and sync it from some bullets or memories. */
export const createWorld = (files = {}, { name = 'lanternfish', authors = [] } = {}) => {
  const home = scratch()
  const root = makeRepository(join(scratch(), name), { ...SAMPLE_FILES, ...files }, authors)
  const messages = []
  const tell = (text) => messages.push(text)
  const run = (effect, env = {}) =>
    effect.pipe(
      Effect.provideService(Host, { env: { ...isolatedEnv(home), ...env }, platform: 'linux', home, ports: [] }),
      Effect.provideService(Reporter, { note: tell, warn: tell, progress: () => {} }),
      Effect.runPromise,
    )
  const plan = (given, options = {}) => {
    const memories = typeof given[0] === 'string' ? [summary(given)] : given
    return run(
      Effect.flatMap(openProject({ cwd: root, from: [writeNotes(scratch(), memories)], ...options }), (project) =>
        Effect.provide(makePlan(project, { inspect: () => true, ...options }), Sources.layer(project.user.sources)),
      ),
    )
  }
  return {
    root,
    home,
    messages,
    run,
    plan,
    added: async (given, options) =>
      (await plan(given, options)).changes.flatMap(({ added }) => added.map(({ text }) => text)),
    sync: async (given, options) => {
      const made = await plan(given, options)
      await run(applyPlan(made))
      return made
    },
    read: (path = 'AGENTS.md') => (existsSync(join(root, path)) ? readFileSync(join(root, path), 'utf8') : undefined),
    write: (tree) => writeTree(root, tree),
  }
}
