import fc from 'fast-check'
import { format } from 'prettier'
import remarkParse from 'remark-parse'
import { unified } from 'unified'
import { describe, expect, it } from 'vitest'
import { exceededLimit, parseMemory, toLine } from '../src/index.ts'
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

describe('toLine', () => {
  it.each([
    ['Use @acme/tables, not List<T>.', 'Use `@acme/tables`, not `List<T>`.'],
    ['**Keys:** a < b in snake_case (see *.ts)', '**Keys:** a < b in snake_case (see `*.ts`)'],
    ['# One\n\ntwo `three', '`#` One two three'],
  ])('makes %j text', (text, line) => expect(toLine(text)).toBe(line))

  it('gives one paragraph of text and code that stays as it is', () =>
    fc.assert(
      fc.asyncProperty(markup, async (text) => {
        const line = toLine(text)
        fc.pre(line !== '')
        const item = `- ${line} (2026-08-03)\n`
        const [paragraph, ...others] = unified().use(remarkParse).parse(item).children[0].children[0].children
        const kinds = paragraph.children.map(({ type }, at) => (at === 0 && type === 'strong' ? 'text' : type))
        expect([paragraph.type, others, kinds.filter((type) => type !== 'text' && type !== 'inlineCode')]).toEqual([
          'paragraph',
          [],
          [],
        ])
        expect(line.replace(/`[^`]*`/g, 'x')).not.toMatch(/`|(?:^|\s)@\w/)
        expect(toLine(line)).toBe(line)
        expect(await format(item, { parser: 'markdown' })).toBe(item)
      }),
    ))
})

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
    ['1 MiB', (extra) => 'a\n\n'.repeat(2 ** 19).slice(0, 2 ** 20 + extra)],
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

it('keeps a block marker text after stray backticks before it are gone', () => expect(toLine('`` #')).toBe('`#`'))
