import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { allBlocks, parseFrontMatter, readMarkdown, withoutCode, withoutComments } from '../src/internal.ts'

const textsOf = (text, options) => allBlocks(readMarkdown(text, options).blocks).flatMap((block) => block.text ?? [])

describe('readMarkdown', () => {
  const NOTE =
    '# Title\n\n\n\n- One `a`\n  - [Two](two.md)\n\n## Part\n\n| a | b |\n|---|---|\n| 1 | 2 |\n\n> ```sh\n> x\n> ```\n'

  it.each([
    ['LF', NOTE],
    ['CRLF and a BOM', `\ufeff${NOTE.replaceAll('\n', '\r\n')}`],
    ['CR', NOTE.replaceAll('\n', '\r')],
  ])('gives lines and offsets in a text with %s', (_, text) => {
    const { blocks, links, codeSpans, sections, fences, headingsAt } = readMarkdown(text)
    expect(blocks.map(({ kind, line, endLine }) => `${kind} ${line}-${endLine}`)).toEqual([
      'heading 1-1',
      'list 5-6',
      'heading 8-8',
      'table 10-12',
      'quote 14-16',
    ])
    expect([blocks[0], ...links, ...codeSpans].map(({ start, end }) => text.slice(start, end))).toEqual([
      '# Title',
      '[Two](two.md)',
      '`a`',
    ])
    expect(sections.map(({ heading }) => heading.text)).toEqual(['Title', 'Part'])
    expect(headingsAt(12).map(({ text }) => text)).toEqual(['Title', 'Part'])
    expect(fences).toMatchObject([{ text: 'x', style: 'closed' }])
  })

  it.each([
    ['**Bold**, _soft_, [a link](x) and ![an image](y).', 'Bold, soft, a link and .'],
    ['Match src/**/a and lib/**/b in __init__.py.', 'Match src/**/a and lib/**/b in __init__.py.'],
    ['Call handlers[name](event) in C:\\work\\.cache.', 'Call handlers[name](event) in C:\\work\\.cache.'],
    ['Wait ~5ms to ~9ms at www.a.test.', 'Wait ~5ms to ~9ms at www.a.test.'],
  ])('flattens %j', (text, flat) => expect(textsOf(text)).toEqual([flat]))

  it('takes a saved fact as typed', () =>
    expect(textsOf('> *a* a.b a\\.b <b> &amp;', { asTyped: true })).toEqual(['> *a* a.b a\\.b <b> &amp;']))

  it.each([
    ['| a | b |\n|-|-|\n| `x | null` | y |', ['`x | null`', 'y']],
    ['| a | b |\n|-|-|\n| x \\| z | **y** |', ['x | z', 'y']],
    ['- An item\n| a | b |\n|-|-|\n| x | y |', ['x', 'y']],
  ])('reads the cells of %j', (text, cells) => expect(readMarkdown(text).blocks.at(-1).rows[1].cells).toEqual(cells))

  it('starts a paragraph where it is told to', () => {
    const text = 'One\nwraps.\nWhy: two.'
    const { blocks } = readMarkdown(text, { startsParagraph: /^Why/ })
    expect(blocks.map(({ start, end, line }) => [text.slice(start, end), line])).toEqual([
      ['One\nwraps.', 1],
      ['Why: two.', 3],
    ])
  })

  it('leaves out a table that is past a limit, or reads it line by line', () => {
    const text = `[a](a.md)\n\n| a |\n|-|\n${'| `x` [b](b.md) |\n'.repeat(200)}`
    expect(readMarkdown(text).links).toHaveLength(1)
    expect(readMarkdown(text, { splitOversized: true }).links.at(-1)).toMatchObject({ url: 'b.md', line: 204 })
  })

  it('places every code span on its own characters', () => {
    const piece = fc.constantFrom('`a`', 'word ', '\n', '\n\n\n', '\r\n', '- ', '> ', '\t', '| x ', '**', '# ', 'é😀')
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 20 }), (pieces) => {
        const text = `\`first\`\n\n${pieces.join('')}`
        const written = readMarkdown(text).codeSpans.map(({ start, end }) => text.slice(start, end))
        expect(written[0]).toBe('`first`')
        for (const span of written) expect(span).toMatch(/^`[\s\S]+`$/)
      }),
    )
  })
})

it.each([
  ['a <!-- b\nc --> d', 'a \n d'],
  ['`<!--` a `-->`', '`<!--` a `-->`'],
  ['- ```\n  <!-- a -->\n  ```\n<!-- b -->', '- ```\n  <!-- a -->\n  ```\n'],
  ['```\n<!-- a -->', '```\n'],
  ['a <!-- b', 'a <!-- b'],
])('takes the comments out of %j', (text, rest) => expect(withoutComments(text)).toBe(rest))

it('takes out code of every kind', () =>
  expect(withoutCode('a ``b`b``\n\n    c\n\n- ~~~\n  d\n  ~~~\n\ne').match(/\w/g)).toEqual(['a', 'e']))

it.each([
  ['---\nTitle: "A: b"\ncreated_at: 12\n---\nText', { title: 'A: b', createdat: '12' }, 'Text'],
  ['---\ntitle: A: b\n---\nText', { title: 'A: b' }, 'Text'],
  ['+++\ntitle = "A"\n+++\nText', { title: 'A' }, 'Text'],
  ['---\nNo field.\n---\nText', {}, '---\nNo field.\n---\nText'],
])('reads the front matter of %j', (text, fields, rest) =>
  expect(parseFrontMatter(text)).toEqual({ fields: new Map(Object.entries(fields)), rest }),
)
