import fc from 'fast-check'
import { expect, it } from 'vitest'
import { readOutline, readStructure } from '../src/internal.ts'

const titlesOf = (text) => readOutline(text).sections.map(({ heading }) => heading.text)

it.each([
  '- ```sh\n  # no\n  ```',
  '1. ~~~\n   # no\n   ~~~',
  '- a\n  - ```\n    # no\n    ```',
  '> - ```\n>   # no\n>   ```',
  '````md\n```\n# no\n````',
  '```\n```sh\n# no\n```',
  '- ```\n  never closed, but its item ends',
  '```a``` is a span',
  '- # of rows',
  '<details>\n```\n\n# no\n```',
  'A sentence above a rule.\n---',
])('sees the heading after %j, and none in it', (text) => expect(titlesOf(`${text}\n\n## Yes\n`)).toEqual(['Yes']))

it('ends a section at the next heading that is no deeper', () =>
  expect(readOutline('A\n===\n## B\n### C\n## D ##').sections.map(({ endLine }) => endLine)).toEqual([
    Number.POSITIVE_INFINITY,
    4,
    4,
    Number.POSITIVE_INFINITY,
  ]))

it('tells of a fence that swallows the rest of the text', () => {
  expect(readOutline('a\n\n```\nb\n\nc\n\nd').endlessFence).toMatchObject({ line: 3, endLine: 8 })
  expect(readOutline('- ```\n  b').endlessFence).toBeUndefined()
})

it('outlines a text that is too large to be parsed whole', () => {
  const text = `# A\n\n\`\`\`\n${'a log line\n'.repeat(50_000)}\`\`\`\n\n${'- an item\n'.repeat(50_000)}## B\n`
  expect([titlesOf(text), readStructure(text)]).toEqual([['A', 'B'], undefined])
})

it.each([
  ['headings', '# a\n'.repeat(50_000)],
  ['underlined headings', 'a\n---\n'.repeat(3000)],
  ['quotes', '> # a\n\n'.repeat(6000)],
  ['lines', '\n'.repeat(500_000)],
])('refuses a text with too many %s', (_, text) => expect(readOutline(text)).toBeUndefined())

it('finds the same headings and fences as a parse of every line', () => {
  const lead = fc.constantFrom('', '', '', ' ', '  ', '    ', '\t', '- ', '  - ', '1. ', '2. ', '> ', '> - ')
  const words = fc.constantFrom(
    '',
    '',
    'a.',
    'a.',
    '```',
    '```sh',
    '~~~',
    '# h',
    '## h',
    '---',
    '===',
    '| a. |.',
    '-',
    '<!-- a -->',
    '<div>',
  )
  const run = fc.tuple(lead, words, fc.constantFrom(1, 1, 1, 4)).map(([a, b, count]) => Array(count).fill(a + b))
  const summary = ({ sections, fenceAt }, lines) => ({
    headings: sections.flatMap(({ heading }) => (heading.line === heading.endLine ? heading.line : [])),
    code: lines.flatMap((line, at) => (line.trim() ? fenceAt(at + 1)?.style : [])),
  })
  fc.assert(
    fc.property(fc.array(run, { maxLength: 10 }), (runs) => {
      const lines = runs.flat()
      const text = lines.join('\n')
      expect(summary(readOutline(text), lines)).toEqual(summary(readStructure(text), lines))
    }),
  )
})
