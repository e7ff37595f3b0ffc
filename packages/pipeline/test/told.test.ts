import { locateRepository, readCheckout } from '@repolore/repository'
import { Effect } from 'effect'
import { expect, it } from 'vitest'
import { readToldFiles } from '../src/plan/instructions.ts'
import { createWorld } from './world.ts'

it('counts commands and nested rules as told, but no changelog and no other checkout', async () => {
  const told = ['docs/style.md', '.claude/commands/release.md', 'web/.claude/rules/forms.md']
  const untold = ['CHANGELOG.md', '.claude/worktrees/side/CLAUDE.md']
  const { root, home, run } = createWorld({
    'AGENTS.md': 'See [the style](docs/style.md) and [the changes](CHANGELOG.md).\n',
    ...Object.fromEntries([...told, ...untold].map((path) => [path, 'Be brief.\n'])),
  })
  const checkout = await run(Effect.flatMap(locateRepository(root), (repository) => readCheckout(repository, [])))
  const paths = readToldFiles(root, checkout, new Set(), home).map(({ path }) => path)
  expect(paths.toSorted()).toEqual(['AGENTS.md', ...told].toSorted())
})
