import { startPieces } from '@repolore/simulator'
import { FACTS, summary } from '@repolore/testing'
import { describe, expect, it, onTestFinished } from 'vitest'
import { createWorld } from './world.ts'

const CTRL_C = '\x03'
const CTRL_U = '\x15'
const QUESTION = /Keep this fact \[.*\]\? $/

describe('in a terminal', () => {
  it('reviews fact by fact, then the near misses, then asks about the diff', async () => {
    const named = FACTS.gotcha.replace('a comma', 'a NIGHTGLOW comma')
    const world = await createWorld({
      memories: [
        summary([FACTS.convention, FACTS.decision, FACTS.bug, named, 'Moved the `writeReport` call to a queue.']),
      ],
    })
    const terminal = world.inTerminal([])
    await terminal.answer(/\[y\/N\/r\]/, 'r\r')
    expect(terminal.raw()).toContain('\x1b[32m+- ')
    expect(terminal.raw()).toContain('\x1b[7m\x1b[33mNIGHTGLOW')
    const reviewStart = terminal.text().length
    const keys = { pence: ['w\r', 's\r'], invoices: ['x\r'], NIGHTGLOW: ['d\r'], stream: ['?\r', 'e\r'] }
    for (let fact = 1; fact <= 4; fact++) {
      await terminal.answer(new RegExp(`Fact ${fact} of 4.*Keep this fact`, 's'))
      const shown = terminal.text().split(`Fact ${fact} of 4`)[1]
      const [word, [first, second]] = Object.entries(keys).find(([each]) => shown.includes(each))
      await terminal.answer(/^/, first)
      if (word === 'pence') {
        await terminal.answer(/\d+% likely.*Keep this fact/s, second)
        await terminal.answer(/Which section/, '4\r')
        await terminal.answer(QUESTION, 'y\r')
      } else if (word === 'stream') {
        await terminal.answer(/never offer it again.*Keep this fact/s, second)
        await terminal.answer(/> .*heap/s, `${CTRL_U}Stream reports; ask ana@example.test\r`)
        await terminal.answer(QUESTION, 'y\r')
      }
    }
    await terminal.answer(/Near miss 1 of 1.*Keep this fact/s, 'y\r')
    const prose = terminal
      .text()
      .slice(reviewStart)
      .split(/\r?\n/)
      .filter((line) => !line.includes('> '))
    expect(prose.filter((line) => line.length > 80 && !/^[+-]/.test(line))).toEqual([])
    await terminal.answer(/\+- Stream reports.*\[y\/N\] $/s, 'y\r')
    expect(await terminal.ended).toBe(0)
    expect(world.read()).toMatch(
      /Moved the `writeReport` call.*Stream reports; ask \[email\].*Environment gotchas\n\n- Decided/s,
    )
    expect(world.read()).not.toMatch(/invoices|NIGHTGLOW/)
    expect(world.read('.pieces-to-agents-ignore')).toContain('NIGHTGLOW')
    expect((await world.run()).stderr).toMatch(/Up to date.*Held back 1 fact/s)
  })

  it.each([
    ['at the question', [], []],
    ['in review', ['--review'], ['x\r']],
    ['while editing', ['--review'], ['e\r']],
  ])('stops on Ctrl+C %s, and saves nothing', async (_, args, keys) => {
    const world = await createWorld()
    const terminal = world.inTerminal(args)
    for (const key of keys) await terminal.answer(QUESTION, key)
    await terminal.answer(/\]\?? $|> .*\./s, CTRL_C)
    expect([await terminal.ended, world.read(), world.read('.git/repolore/decisions.json')]).toEqual([
      130,
      undefined,
      undefined,
    ])
  })

  it('watches: asks once about each fact, and survives a restart of PiecesOS', async () => {
    const first = summary([FACTS.decision])
    const world = await createWorld({ memories: [first] })
    const terminal = world.inTerminal(['watch', '--interval', '0.1'])
    await terminal.answer(/whole pence.*\[y\/N/s, 'n\r')
    await terminal.answer(/Nothing was written/)
    await world.pieces.stop()
    await terminal.answer(/Waiting for it/, 'y\r')
    const restarted = await startPieces([first, summary([FACTS.bug])], { port: world.pieces.port })
    onTestFinished(restarted.stop)
    await terminal.answer(/repeated invoices.*\[y\/N\/r\] $/s)
    expect(world.read()).toBeUndefined()
    await terminal.answer(/^/, 'y\r')
    await terminal.answer(/Wrote AGENTS.md.*\n/s)
    const [quiet, calls] = [terminal.text(), restarted.calls.length]
    await expect.poll(() => restarted.calls.length, { timeout: 60_000 }).toBeGreaterThan(calls + 25)
    expect(terminal.text()).toBe(quiet)
    await terminal.answer(/^/, CTRL_C)
    expect([await terminal.ended, quiet.split('whole pence').length, world.read().match(/^- /gm).length]).toEqual([
      130, 2, 1,
    ])
  })
})

it('takes a review from a pipe', async () => {
  const world = await createWorld()
  expect((await world.run(['--review'], 'y\nn\ny\n')).code).toBe(0)
  expect(world.read().match(/^- /gm)).toHaveLength(1)
})
