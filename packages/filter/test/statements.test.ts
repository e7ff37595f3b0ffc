import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { blankBarrenSections, exceededLimit, onlyBlocks, parseMemory } from '../src/internal.ts'
import { testFilter } from '../src/tester.ts'

const statements = (body) => parseMemory({ id: '', title: '', created: new Date(0), body }).statements
const markup = fc
  .array(
    fc.oneof(
      fc.constantFrom(
        ...'<!-- --> <b> ` `` * ** _ __ ~~ [ ] ]( ) ![ \\ &amp; @a # > - 1. | $ : \n \u200b \x1b[2K word é http://a.test/x_y **L:** {{'.split(
          ' ',
        ),
        ' ',
        ' ',
        ' ',
      ),
      fc.string({ maxLength: 3 }),
    ),
    { maxLength: 14 },
  )
  .map((parts) => parts.join(''))

describe('parseMemory', () => {
  it('reads every shape of bullet', () => {
    const body =
      '### **Core Tasks & Projects**\n*   **Importer:**\n    - Switched to [streams](pieces://tags/1).\n    *   **Decision:** Agreed.\n- **Settled it**: Edits __init__.py <!-- x -->\n\n### Next Steps\n1. Lesson: Never guess'
    expect(statements(body)).toMatchObject([
      { section: 'tasks', body: 'Switched to streams.', parent: { label: 'Importer' } },
      { label: 'Decision', body: 'Agreed.', parent: { label: 'Importer' } },
      { label: 'Settled it', body: 'Edits __init__.py', parent: undefined },
      { section: 'todo', label: 'Lesson', body: 'Never guess' },
    ])
  })

  it('gives statements of one line from any text', () =>
    fc.assert(fc.property(markup, (text) => statements(text).every(({ body }) => body !== '' && !/[\n\r]/.test(body)))))
})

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

describe('testFilter', () => {
  it('gives the verdict', async () => {
    const filter = {
      name: 'known',
      run: async ({ text }, { checkout }) => ({ action: 'flag', reason: `${text} ${checkout.names}` }),
    }
    expect(await testFilter(filter, 'A', { names: ['b'] })).toEqual({ action: 'flag', reason: 'A b' })
  })
  it('rejects what the pipeline would', () =>
    expect(testFilter({ name: 'bad', run: () => true }, 'A')).rejects.toThrow(
      /"bad" returned something that is no verdict/,
    ))
})

it.each(['-\u00a0Totals are\u00a0pence.', '\x1b[31m- Totals are pence.\x1b[0m'])(
  'reads the pasted item %j as a clean one',
  (body) => {
    const { statements } = parseMemory({ id: '', title: '', created: new Date(0), body })
    expect(statements).toMatchObject([{ body: 'Totals are pence.', isParagraph: false }])
  },
)

it('sees nesting through characters that the parser is not shown', () => {
  expect(exceededLimit('>\0'.repeat(17))).toMatch(/nested/)
})

describe("a statement's lines", () => {
  it('are those of its own paragraphs, and not of the items under it', () =>
    expect(statements('# T\n\n\n\n- One\n  wrapped\n  - Two\n\n\nThree').map(({ lines }) => lines)).toEqual([
      [5, 6],
      [7, 7],
      [10, 10],
    ]))

  it('hold its words, however the memory is pruned', () => {
    const line = fc.constantFrom(
      '',
      '',
      '### Next Steps',
      '### Decisions',
      '- W',
      '  - W',
      '1. W',
      'W',
      'W:',
      '---',
      '> W',
    )
    const body = fc
      .array(line, { maxLength: 16 })
      .map((lines) => lines.map((text, at) => text.replace('W', `w${at + 1}`)).join('\n'))
    const prune = fc.constantFrom(undefined, blankBarrenSections, (text) =>
      onlyBlocks(text, (block) => /[02468]\b/.test(block)),
    )
    fc.assert(
      fc.property(body, prune, (body, prune) => {
        for (const { body: text, lines } of parseMemory({ id: '', title: '', created: new Date(0), body }, { prune })
          .statements)
          for (const [, at] of text.matchAll(/w(\d+)/g)) expect(lines[0] <= at && at <= lines[1]).toBe(true)
      }),
    )
  })
})

it.each([
  ['### **Decision**', undefined, 'note'],
  ['### Decision', undefined, 'note'],
  ['### Core Tasks & Projects', undefined, 'summary'],
  ['### **Discussões e Decisões**', 'note', 'summary'],
  ['### Core Tasks & Projects', 'agent-note', 'agent-note'],
  ['Plain talk.', 'summary', 'summary'],
])('takes %j, declared as %s, for a %s', (body, genre, wanted) =>
  expect(parseMemory({ id: '', title: '', created: new Date(0), body, genre }).genre).toBe(wanted),
)
