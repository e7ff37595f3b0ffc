import { expect, it } from 'vitest'
import { curatedWorld } from './curated-world.ts'

const addedFrom = async (texts, files) => {
  const world = await curatedWorld({ files })
  world.answer({ facts: texts.map((text) => world.fact(text)) })
  return JSON.parse((await world.sync('', '--json')).stdout).files.flatMap(({ added }) => added)
}

it.each([
  ['a name of the checkout that has a digit', 'Keep totals in whole pence in gateway-2, because rounding drifted.', 1],
  ['a name with a digit that nothing has', 'Keep totals in whole pence in gateway-3, because rounding drifted.', 0],
  ['a command with such a path', 'Keep totals in whole pence, as `tsx gateway-2/main.ts` does; rounding drifted.', 1],
  ['a name in prose, in other capitals', 'Keep totals in whole pence as DeciMals did not; rounding drifted.', 1],
  ['a word for a way to spell names', 'Keep totals in whole pence under camelCase keys; rounding drifted.', 1],
  ['an invented name in the same spelling', 'Keep totals in whole pence under camelRows keys; rounding drifted.', 0],
])('a curator may add only what is grounded: %s', async (_, text, count) =>
  expect(await addedFrom([text], { 'gateway-2/main.ts': '// Start it with tsx gateway-2/main.ts\n' })).toHaveLength(
    count,
  ),
)

it("does not take two facts of a curator's one answer for rivals", async () => {
  const added = await addedFrom([
    'Keep `ledger_rows` totals in whole pence rather than decimals, because rounding drifted.',
    'Between imports, never round `ledger_rows` totals: keep the whole pence.',
  ])
  expect(added.map(({ rivals }) => rivals)).toEqual([[], []])
})
