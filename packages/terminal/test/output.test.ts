import { fakeSecret } from '@repolore/testing'
import { Effect } from 'effect'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { isYes, safe } from '../src/index.ts'
import { safeJson, showOrigins, windowFrom, wrap } from '../src/internal.ts'

const terminal = { isTTY: true, columns: 40 }

it('takes escapes and secrets out of what it prints', () =>
  expect(safe(`\x1b[2Ja ${fakeSecret()}\r\n`)).toBe('a [secret]\n'))

it('lets a key mark its value as a secret', () =>
  expect(JSON.parse(safeJson({ password: ['tangerine', '7Qx'].join(''), name: 'a' }))).toEqual({
    password: '[secret]',
    name: 'a',
  }))

it('takes only y and yes for a yes', () =>
  expect(['y', 'YES', 'yy', 'sure', '', undefined].filter(isYes)).toEqual(['y', 'YES']))

it('wraps at the width of a terminal, and loses no word', () =>
  fc.assert(
    fc.property(fc.array(fc.stringMatching(/^[a-z]{1,20}$/), { minLength: 1, maxLength: 30 }), (words) => {
      const wrapped = wrap(words.join(' '), '  ', terminal)
      expect(wrapped.trim().split(/\s+/)).toEqual(words)
      expect(wrapped.split('\n').filter((line) => line.length >= 40 || !/^ {2}\S/.test(line))).toEqual([])
    }),
  ))

it("keeps a line's own indent, a long word whole, and a pipe's lines as they are", () => {
  expect(wrap(`  - ${'x'.repeat(50)}`, '', terminal)).toBe(`  -\n${'x'.repeat(50)}`)
  expect(wrap('word '.repeat(30).trim(), '', {})).not.toContain('\n')
})

it('shows three origins, and counts the rest', () =>
  expect(
    showOrigins([{ kind: 'notes', path: 'a\nb.md', line: 3 }, ...Array(4).fill({ kind: 'pieces', id: '7' })], '').map(
      safe,
    ),
  ).toEqual(['a\\nb.md:3', 'pieces 7', 'pieces 7', 'and 2 more']))

it.each([
  [{ days: '030' }, { days: 30 }],
  [{ since: '3 Aug 2026' }, { since: new Date('2026-08-03') }],
  [{ all: true }, 'all'],
  [{ days: '0' }, 'BadDays'],
  [{ days: '1', all: true }, 'BadOption'],
])('reads the window %j', (flags, window) =>
  expect(Effect.runSync(Effect.catch(windowFrom(flags), ({ _tag }) => Effect.succeed(_tag)))).toEqual(window),
)
