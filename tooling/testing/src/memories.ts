import { randomUUID } from 'node:crypto'
import { writeTree } from './folders.ts'

/** A memory, as the simulator and the writers below take it. */
export interface SampleMemory {
  readonly title: string
  /** An ISO timestamp. */
  readonly created: string
  readonly body: string
}

/** A small repository for the sample facts. */
export const SAMPLE_FILES = {
  'package.json': '{ "name": "lanternfish", "scripts": { "db:seed": "node seed.js" } }\n',
  'src/importer.ts': "export const flushBatch = () => 'ledger_rows'\n",
  'src/exporter.ts': 'export const writeReport = () => {}\n',
  'src/currency.ts': 'export const parseAmount = () => {}\n',
}

/** One durable statement of each category about `SAMPLE_FILES`. */
export const FACTS = {
  decision:
    'Decided to keep `ledger_rows` totals in whole pence rather than decimals, because rounding drifted between imports.',
  bug: 'Fixed repeated invoices in `src/importer.ts`, caused by `flushBatch` running again after a timeout, by adding a unique batch key.',
  convention: 'Established that `writeReport` must always stream its output, since large reports exhaust the heap.',
  gotcha: 'Discovered that `parseAmount` silently reads a comma as a thousands mark unless the locale is passed.',
}

/** The moment some days before now, as an ISO timestamp. */
export const daysAgo = (days: number): string => new Date(Date.now() - days * 86_400_000).toISOString()

/** A summary as Pieces writes it, with the given bullets among its decisions. */
export const summary = (
  bullets: ReadonlyArray<string>,
  { title = 'Lanternfish Importer', created = daysAgo(2) } = {},
): SampleMemory => ({
  title,
  created,
  body: `### **Key Discussions & Decisions**\n${bullets.map((bullet) => `- ${bullet}`).join('\n')}`,
})

/** Writes memories as a folder of notes with front matter, and gives the folder. */
export const writeNotes = (folder: string, memories: ReadonlyArray<SampleMemory>): string =>
  writeTree(
    folder,
    Object.fromEntries(
      memories.map(({ title, created, body }) => [
        `${randomUUID()}.md`,
        `---\ntitle: ${JSON.stringify(title)}\ncreated: ${created}\n---\n\n${body}\n`,
      ]),
    ),
  )

/** A name that occurs only in the profiles and the metadata of a written export. */
export const EXPORT_CANARY = 'Orsolya Brindlecombe'

/** Writes memories in the layout of the vendor's export, profiles and navigation included, and gives the folder. */
export const writeExport = (folder: string, memories: ReadonlyArray<SampleMemory>): string => {
  const profile = `### Key Discussions & Decisions\n- Decided that \`flushBatch\` must never run at night because ${EXPORT_CANARY} sleeps lightly.`
  const files: Record<string, string> = {
    'manifest.json': '{ "format_version": 6 }\n',
    'index.md': '# Pieces export\n',
    'workstream_summaries/timeline/index.md': '# Timeline\n',
    'workstream_summaries/personas/users/profile.md': `# Lanternfish profile\n\n${profile}\n`,
  }
  for (const [rank, { title, created, body }] of memories.entries()) {
    const name = `workstream_summaries/timeline/${String(rank).padStart(6, '0')}.${title.replace(/\W+/g, '_')}.${created.slice(0, 10)}.${randomUUID()}`
    files[`${name}.md`] = [
      `# ${title.replace(/[#_*[\]]/g, '\\$&')}`,
      'Type: `WORKSTREAM_SUMMARIES`',
      `Created: ${created}`,
      `## Summary metadata\n\nPersons: ${EXPORT_CANARY}`,
      '## Annotation: SUMMARY\n\n[Canonical annotation](../../markdown/annotations/1.md)',
      body.replace(/pieces:\/\/(\w+)\/([\w-]+)/g, '../../markdown/$1/$2.md'),
      `## Annotation: HIERARCHICAL\\_PROFILE\\_SUMMARY\n\n${profile}`,
      '## Related records\n\n## Referenced by\n',
    ].join('\n\n')
    files[`${name}.relationships_graph.md`] = `# Relationships\n\n${profile}\n`
  }
  return writeTree(folder, files)
}
