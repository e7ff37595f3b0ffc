import { describe, expect, it } from 'vitest'
import { exceededLimit, withinLimits } from '../src/internal.ts'

describe('exceededLimit', () => {
  const stairs = (depth) => Array.from({ length: depth }, (_, at) => `${'  '.repeat(at)}- a`).join('\n')
  it.each([
    ['1 MiB', (extra) => `${'a'.repeat(200)}\n\n`.repeat(6000).slice(0, 2 ** 20 + extra)],
    ['10,000 items', (extra) => '- a\n'.repeat(10_000 + extra)],
    ['16 deep', (extra) => `${'> - '.repeat(8)}${'- '.repeat(extra)}a`],
    ['16 deep', (extra) => stairs(16 + extra)],
    ['10,000 characters', (extra) => `${'a'.repeat(5000)}\n${'a'.repeat(5000 + extra)}`],
    ['400 markup', (extra) => '*a '.repeat(400 + extra)],
  ])('allows %s, and no more', (limit, body) =>
    expect([exceededLimit(body(0)), exceededLimit(body(1))]).toEqual([undefined, expect.stringContaining(limit)]),
  )
})

it('sees nesting through characters that the parser is not shown', () => {
  expect(exceededLimit('>\0'.repeat(17))).toMatch(/nested/)
})

describe('withinLimits', () => {
  const code = (lines, indent = '') => `${indent}a *b* [c]\n`.repeat(lines)

  it('does not hold code to the limits of a paragraph', () =>
    expect(withinLimits(`\`\`\`\n${code(2000)}\`\`\``).skipped).toEqual([]))

  it.each([
    ['at the margin', `\`\`\`\n${code(20_000)}\`\`\``],
    ['on a bullet', `- \`\`\`\n${code(20_000, '  ')}  \`\`\``],
    ['that a tag hides from the parser', `<div>\n\`\`\`\n\n${code(2000)}\`\`\``],
  ])('skips only the long code in a fence %s', (_, block) =>
    expect(withinLimits(`${block}\n\n- Kept.`)).toEqual({
      body: expect.stringMatching(/^[^*]*- Kept\.$/),
      skipped: [{ line: expect.any(Number), reason: expect.stringContaining('block of code') }],
    }),
  )
})
