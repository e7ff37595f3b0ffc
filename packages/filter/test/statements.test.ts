import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { parseMemory } from '../src/internal.ts'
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

  it('gives statements of one line from any text, and loses none that stands before it', () =>
    fc.assert(
      fc.property(markup, (text) => {
        const bodies = statements(`Totals are pence.\n\n${text}`).map(({ body }) => body)
        expect(bodies[0]).toBe('Totals are pence.')
        for (const body of bodies) expect(body).toMatch(/^[^\n\r]+$/)
      }),
    ))

  it("reads a table's rows, and the words above it", () =>
    expect(statements('- Limits\n  | Name | Value |\n  |-|-|\n  | Rows | `1 | 2` |')).toMatchObject([
      { body: 'Limits' },
      { label: 'Rows', body: '`1 | 2`', lines: [4, 4], shapes: ['row'] },
    ]))

  it('leaves out only the sections of a summary that hold no fact', () => {
    const body =
      '### Core Tasks\n- ```\n  ### Next Steps\n  ```\n- One\n### Next Steps\n- No\n#### Decisions\n- Two\n### TLDR\nNo\n\n***\nThree'
    const parsed = parseMemory({ id: '', title: '', created: new Date(0), body }, { factsOnly: true })
    expect(parsed.statements.map((each) => each.body)).toEqual(['One', 'Two', 'Three'])
  })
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
    fc.assert(
      fc.property(body, fc.boolean(), (text, factsOnly) => {
        const memory = {
          id: '',
          title: '',
          created: new Date(0),
          genre: 'summary',
          body: `${text}\n\n### Decisions\nEnd`,
        }
        const parsed = parseMemory(memory, { factsOnly })
        expect(parsed.statements.at(-1).body).toBe('End')
        for (const { body, lines } of parsed.statements)
          for (const [, at] of body.matchAll(/w(\d+)/g)) expect(lines[0] <= at && at <= lines[1]).toBe(true)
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
