import fc from 'fast-check'
import { format } from 'prettier'
import remarkParse from 'remark-parse'
import { unified } from 'unified'
import { describe, expect, it } from 'vitest'
import { anyOf, mentionsIn, sectionKind, termsOf, toLine } from '../src/internal.ts'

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

it('keeps a block marker text after stray backticks before it are gone', () => expect(toLine('`` #')).toBe('`#`'))

it('gives one term for the spellings and forms of a word, and none for grammar', () =>
  expect([...termsOf('Normalised the colours; it normalizes a color').keys()]).toEqual(['normal', 'color']))

it.each([
  ['Edit `src/a.ts:12` and `flushBatch(rows)`.', ['path src/a.ts', 'symbol flushBatch']],
  ['Run `pnpm db:seed`, then read max_rows in setup.py.', ['script db:seed', 'symbol max_rows', 'path setup.py']],
  ['Node.js, and/or `--max_size` at `https://example.test/a_b`.', []],
])('finds what %j names', (text, found) =>
  expect(mentionsIn(text).map(({ kind, name }) => `${kind} ${name}`)).toEqual(found),
)

it.each([
  ['**Key Discussions & Decisions**', 'discussion'],
  ['⚠️ Gotchas', 'gotcha'],
  ['NEXT STEPS', 'todo'],
  ['The importer', 'other'],
])('reads the heading %j', (heading, kind) => expect(sectionKind(heading)).toBe(kind))

it('finds phrases in any letter case, and not in the first letter of a Turkish word', () => {
  expect(anyOf('I', 'my').allIn('MY region is İstanbul, I think')).toEqual(['my', 'i'])
  expect(anyOf('I').test('the İstanbul region')).toBe(false)
})
