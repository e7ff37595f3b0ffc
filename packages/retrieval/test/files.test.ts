import { readdirSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { daysAgo, EXPORT_CANARY, FACTS, scratch, summary, writeExport, writeNotes, writeTree } from '@repolore/testing'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { read, serve } from './read.ts'

const memory = summary([FACTS.decision], { title: 'Lanternfish #12 Rework' })
const expected = [{ title: memory.title, body: memory.body, created: new Date(memory.created) }]
const readNote = (name, content) => read({ paths: [writeTree(scratch(), { [name]: content })] })

describe('an export', () => {
  const timeline = (root) => join(root, 'workstream_summaries', 'timeline')
  const exported = (content) =>
    writeTree(writeExport(scratch(), []), { 'workstream_summaries/timeline/000000.2026-08-01.4f.md': content })
  const HEAD = '# Title\n\nType: `WORKSTREAM_SUMMARIES`\n\n'

  it.each([
    ['its root', (root) => root],
    ['the folder above', (root) => join(root, '..')],
    ['a folder inside', (root) => join(root, 'workstream_summaries', 'personas')],
    ['one summary', (root) => join(timeline(root), readdirSync(timeline(root)).sort()[0])],
  ])('gives summaries and never profiles from %s', async (_, path) =>
    expect((await read({ paths: [path(writeExport(join(scratch(), 'export'), [memory]))] })).memories).toMatchObject(
      expected,
    ),
  )

  it("keeps a body's own headings, and reads a spelled-out date", async () => {
    const text = `${HEAD}Created: August 3, 2026 at 10:20:11 PM EDT (UTC-04:00)\n\n## Annotation: SUMMARY\n\n## Problem\nText\n\n## Persona context\n${EXPORT_CANARY}`
    expect((await read({ paths: [exported(text.replaceAll('\n', '\r\n'))] })).memories).toMatchObject([
      { body: '## Problem\nText', created: new Date('2026-08-04T02:20:11Z') },
    ])
  })

  it('skips a roll-up', async () => {
    const text = `${HEAD}## Annotation: DESCRIPTION\n\nA day\n\n## Annotation: TEMPORAL\\_DAY\\_HIERARCHICAL\\_SUMMARY\n\nText`
    expect((await read({ paths: [exported(text)] })).memories).toEqual([])
  })

  it('refuses an unfinished one', async () =>
    expect((await read({ paths: [writeExport(join(scratch(), 'x.partial'), [memory])] })).error.message).toMatch(
      /unfinished/,
    ))

  it('never lets text under another annotation type through', () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(fc.constantFrom('## Notes', '- a', '', '```', '## Annotation: SUMMARY', '## Related records', '---')),
        async (lines) => {
          const { memories } = await read({
            paths: [
              writeTree(scratch(), {
                'a.md': `${HEAD}${lines.join('\n')}\n## Annotation: PROFILE\\_DESCRIPTION\n## More\n${EXPORT_CANARY}`,
              }),
            ],
          })
          expect(JSON.stringify(memories)).not.toContain(EXPORT_CANARY)
        },
      ),
    ))
})

describe('a note', () => {
  const NOTE = '---\ntitle: Café rules\ncreated: 2026-08-03\nproject: lanternfish\n---\n\n- One\n- Two\n'
  it.each([
    ['as it is', NOTE],
    ['with CRLF and a BOM', `\ufeff${NOTE.replaceAll('\n', '\r\n')}`],
    ['in UTF-16', Buffer.from(`\ufeff${NOTE}`, 'utf16le')],
    ['in Windows-1252', Buffer.from(NOTE, 'latin1')],
    [
      'with other keys and spellings',
      NOTE.replace('title', 'Title').replace('created: 2026-08-03', 'DATE: 3 August 2026'),
    ],
    ['with front matter that is not quite YAML', NOTE.replace('---\n', '---\nabout: a: b\n')],
  ])('is read %s', async (_, content) =>
    expect((await readNote('a.MD', content)).memories).toMatchObject([
      { title: 'Café rules', project: 'lanternfish', created: new Date('2026-08-03'), body: '- One\n- Two' },
    ]),
  )

  it('falls back on its heading and its file name', async () =>
    expect((await readNote('2026-08-03 x.md', '# Retries\n\nText')).memories).toMatchObject([
      { title: 'Retries', created: new Date('2026-08-03') },
    ]))

  it('falls back on its modification time, and warns of a date that could mean two days', async () => {
    const path = join(writeTree(scratch(), { 'retries.md': '---\ndate: 03/08/2026\n---\nText' }), 'retries.md')
    utimesSync(path, new Date('2026-05-01'), new Date('2026-05-01'))
    expect(await read({ paths: [path] })).toMatchObject({
      memories: [{ title: 'retries', created: new Date('2026-05-01') }],
      messages: expect.stringMatching(/03\/08\/2026.*YYYY-MM-DD/),
    })
  })

  it("loses the desktop app's banner", async () => {
    const text =
      '*Shared by Ana Lima (ana@example.test)*\n\n---\n\n## Retries\n\n*Aug 3, 2026, 9:00 AM - 9:20 AM*\n\n---\n\n- One\n'
    expect((await readNote('summary.md', text)).memories).toMatchObject([
      { title: 'Retries', body: '- One', created: new Date('2026-08-03T09:00Z') },
    ])
  })

  it('is read from any bytes without failing', () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(
          fc.oneof(
            fc.constantFrom('---\n', 'title: ', 'date: ', '&a ', '*a', '[', '# ', '\n', '? ', '2026-08-03 99:99'),
            fc.string({ unit: 'binary', maxLength: 4 }),
          ),
        ),
        async (parts) => {
          const { memories } = await readNote('a.md', `---\n${parts.join('')}`)
          for (const { created, title } of memories)
            expect([Number.isNaN(+created), typeof title]).toEqual([false, 'string'])
        },
      ),
    ))
})

describe('choosing sources', () => {
  it('counts a memory in several sources once', async () => {
    const { url } = await serve([memory])
    expect(
      (await read({ url, paths: [writeNotes(scratch(), [memory]), writeExport(scratch(), [memory])] })).memories,
    ).toMatchObject(expected)
  })

  it('applies the window to files', async () =>
    expect(await read({ paths: [writeNotes(scratch(), [memory])], days: 1 })).toMatchObject({
      memories: [],
      newest: new Date(memory.created),
    }))

  it('leaves a running PiecesOS alone when only files are named', async () => {
    const pieces = await serve([memory])
    expect((await read({ paths: [scratch()], ports: [pieces.port] })).memories).toEqual([])
    expect((await read({ ports: [pieces.port] })).memories).toMatchObject(expected)
  })

  it('finds the newest finished export', async () => {
    const home = scratch()
    const older = summary([FACTS.bug], { created: daysAgo(9) })
    for (const [name, held] of [
      ['2026-09-01_10-00', older],
      ['2026-09-20_10-00', memory],
      ['2026-09-21_10-00.partial', older],
    ])
      writeExport(join(home, 'Documents', 'Pieces-Exports', name), [held])
    expect(await read({ home })).toMatchObject({ memories: expected })
  })

  it.each([[[]], [[join('no', 'such', 'folder')]]])('fails when %j gives no source', async (paths) =>
    expect((await read({ paths })).error._tag).toBe('SourceUnreachable'),
  )
})
