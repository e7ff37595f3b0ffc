import { CATEGORIES } from '@repolore/core'
import { Result } from 'effect'
import fc from 'fast-check'
import { format } from 'prettier'
import { describe, expect, it } from 'vitest'
import { parseContents } from '../src/index.ts'

const START = '<!-- pieces-to-agents:start -->'
const END = '<!-- pieces-to-agents:end -->'
const parse = (text) => Result.getOrThrow(parseContents(text, 'AGENTS.md'))
const fact = (text, category = 'decision') => ({ text, category, date: '2026-08-03' })
const plain = (facts) => facts.map(({ text, category, date }) => ({ text, category, date }))
const bySection = (facts) => CATEGORIES.flatMap((category) => facts.filter((each) => each.category === category))

const anyFacts = fc.array(
  fc.record(
    {
      text: fc.lorem({ mode: 'sentences', maxCount: 2 }),
      category: fc.constantFrom(...CATEGORIES),
      date: fc.constant('2026-08-03'),
    },
    { noNullPrototype: true },
  ),
  { minLength: 1, maxLength: 6 },
)
const anyLines = fc.array(
  fc.oneof(
    fc.constantFrom(
      '',
      '```',
      '  ```',
      '~~~',
      '- item',
      '  - nested',
      '> quote',
      '### Environment gotchas',
      '## Mine',
      '- Dated. (2026-01-02)',
      '**T** — 2026-01-02',
      START,
      END,
      '    code',
    ),
    fc.string(),
  ),
  { maxLength: 14 },
)

it('renders the block of the design', () =>
  expect(parse('').edit({ add: [fact('B.', 'gotcha'), fact('**Cache keys:** A.')] })).toBe(
    `${START}\n\n## Project memory\n\nNotes from past work on this repository. Where the code disagrees, the code is right.\n\n### Architecture decisions\n\n- **Cache keys:** A. (2026-08-03)\n\n### Environment gotchas\n\n- B. (2026-08-03)\n\n${END}\n`,
  ))

it('parses what it rendered, in a form that Prettier leaves alone', () =>
  fc.assert(
    fc.asyncProperty(anyFacts, anyFacts, async (first, second) => {
      const once = parse(parse('# Notes\n').edit({ add: first }))
      const text = once.edit({ add: second, remove: once.facts.slice(0, 1), packageFiles: ['a/AGENTS.md'] })
      expect(plain(parse(text).facts)).toEqual(bySection([...bySection(first).slice(1), ...second]))
      expect(await format(text, { parser: 'markdown' })).toBe(text)
      expect(parse(text).edit({ packageFiles: ['a/AGENTS.md'] })).toBe(text)
    }),
  ))

it('keeps every line of any file that it accepts, and finds the new fact again', () =>
  fc.assert(
    fc.property(anyLines, anyLines, fc.boolean(), fc.constantFrom('\n', '\r\n'), (above, inside, hasBlock, eol) => {
      const lines = hasBlock ? [...above, START, ...inside, END, 'below'] : above
      const before = parseContents(lines.join(eol), 'a')
      fc.pre(Result.isSuccess(before))
      const after = before.success.edit({ add: [fact('New.')] })
      expect(parse(after).facts.map(({ text }) => text)).toContain('New.')
      let at = 0
      for (const line of lines.filter((each) => each && !each.startsWith('**T**'))) {
        at = after.indexOf(line.trimEnd(), at)
        expect(at).toBeGreaterThanOrEqual(0)
      }
    }),
  ))

it('keeps whatever else is typed inside the block', () => {
  const typed = `${START}\n\nMy paragraph.\n\n### Architecture decisions\n\n* Edited,\n  and wrapped. (2026-01-02)\n  - my note (2026-01-02)\n- Undated.\n\n### Mine\n\n- Dated. (2026-01-02)\n\n${END}\n`
  const contents = parse(typed)
  expect(contents.facts).toMatchObject([{ text: 'Edited, and wrapped.', line: 7, hasNotes: true }])
  expect(contents.edit({ add: [fact('New.')] })).toBe(typed.replace('- Undated.', '- New. (2026-08-03)\n- Undated.'))
})

it('adopts a block of pieces-to-agents', () => {
  const legacy = `${START}\n\n## Project memory\n\n### Conventions and patterns\n\n**One** — 2026-06-01\n\n- A.\n- B.\n\n**Two** — 2026-06-02\n- C.\n\n${END}\n`
  const dated = (text, date) => ({ text, category: 'convention', date })
  expect(parse(legacy).edit({})).toBe(
    parse('').edit({ add: [dated('A.', '2026-06-01'), dated('B.', '2026-06-01'), dated('C.', '2026-06-02')] }),
  )
})

describe('markers', () => {
  it.each([
    ['in prose', `Between \`${START}\` and \`${END}\`.\n`],
    ['in a fence', `~~~md\n${START}\n\`\`\`\n~~~\n`],
    ["in a list item's fence", `- Like so:\n\n  \`\`\`\n  ${START}\n  \`\`\`\n`],
    ['in indented code', `Text\n\n    ${START}\n`],
  ])('do not count %s', (_, text) => expect(parse(text).block).toBeUndefined())

  it.each([
    [`a\n${START}\n`, /start on line 2/],
    [`${END}\n${START}\n`, /end on line 1, start on line 2/],
    [`${START}\n${END}\n${START}\n${END}\n`, /start on line 3, end on line 4/],
    ['a\n\n```\nnever closed\n', /fence on line 3 is never closed/],
  ])('are refused in %j', (text, message) =>
    expect(parseContents(text, 'AGENTS.md').failure).toMatchObject({
      _tag: 'BrokenMarkers',
      message: expect.stringMatching(message),
    }),
  )

  it('count after a BOM', () => expect(parse(`\ufeff${START}\r\n${END}`).block).toBe(''))
})

it("links to a fact's source from the context file's folder, and reads the link back", () => {
  const name = fc.stringMatching(/^[a-zé][a-zé ()[\]<>#%@*_`]{0,6}$/)
  const folder = fc.constantFrom('', 'apps/web/', '.github/')
  fc.assert(
    fc.property(folder, folder, name, (from, to, name) => {
      const [path, fact] = [
        `${from}AGENTS.md`,
        { text: 'A (b).', category: 'bug', date: '2026-08-03', link: `${to}${name}.md` },
      ]
      const written = Result.getOrThrow(parseContents('', path)).edit({ add: [fact] })
      expect(written).toMatch(/^- A \(b\)\. \(\[source\]\([\w%é./-]+\)\) \(2026-08-03\)$/m)
      expect(Result.getOrThrow(parseContents(written, path)).facts).toMatchObject([fact])
    }),
  )
})
