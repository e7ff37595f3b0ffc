import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import {
  BadOption,
  codeOf,
  compareText,
  decodeText,
  type RepoloreError,
  SourceUnreachable,
  unreadable,
} from '@repolore/core'
import { Effect } from 'effect'
import MiniSearch from 'minisearch'
import type { Lookup, Page } from './lookup.ts'

const HITS = 8
const MARKDOWN = /\.(?:mdx?|markdown)$/i
const FRONT_MATTER = /^---\n[\s\S]*?\n---\n/

interface Doc {
  /** As the service names pages: `/products/mcp`. */
  readonly id: string
  readonly title: string
  readonly text: string
}

const idOf = (path: string): string =>
  `/${path
    .replaceAll('\\', '/')
    .replace(MARKDOWN, '')
    .replace(/(?:^|\/)(?:index|readme)$/i, '')
    .replace(/^\.?\/+|\/+$/g, '')}`

const docsBelow = (root: string, folder = ''): Array<Doc> =>
  readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name)
    if (entry.name.startsWith('.') || entry.name === 'node_modules') return []
    if (entry.isDirectory()) return docsBelow(root, path)
    if (!entry.isFile() || !MARKDOWN.test(entry.name)) return []
    const raw = decodeText(readFileSync(join(root, path)))
    const text = raw.replace(FRONT_MATTER, '').trim()
    const title = /^title: *["']?(.*?)["']? *$/im.exec(FRONT_MATTER.exec(raw)?.[0] ?? '') ?? /^#+ +(.*)/m.exec(text)
    return [{ id: idOf(path), title: title?.[1] ?? entry.name, text }]
  })

const search = (docs: ReadonlyArray<Doc>, query: string): string => {
  const index = new MiniSearch<Doc>({ fields: ['title', 'text'], storeFields: ['title', 'text'] })
  index.addAll([...new Map(docs.map((doc) => [doc.id, doc])).values()])
  return index
    .search(query, { prefix: true, boost: { title: 3 } })
    .slice(0, HITS)
    .map(({ id, title, text, terms }) => {
      const lines: Array<string> = text.split('\n').filter((line: string) => !line.startsWith('#'))
      const line = lines.find((each) => terms.some((term) => each.toLowerCase().includes(term))) ?? ''
      return `## ${title} (${id})\n${line.trim()}`
    })
    .join('\n\n')
}

/** Answers from a folder of Markdown docs. */
export const askFolder = Effect.fnUntraced(function* (
  { kind, subject }: Lookup,
  folder: string,
): Effect.fn.Return<Page, RepoloreError> {
  const docs = yield* Effect.try({
    try: () => docsBelow(folder).sort((a, b) => compareText(a.id, b.id)),
    catch: (cause) =>
      ['ENOENT', 'ENOTDIR'].includes(codeOf(cause) ?? '')
        ? new SourceUnreachable({
            message: `${folder} is no folder.`,
            remedy: 'Give --from a folder of Markdown docs.',
          })
        : unreadable(folder, cause),
  })
  if (kind === 'search') return { text: search(docs, subject) }
  if (kind === 'sections') return { text: docs.map(({ id, title }) => `- ${id}: ${title}`).join('\n') }
  if (kind === 'start')
    return { text: (docs.find(({ id }) => /get(?:ting)?.?started|quick.?start/i.test(id)) ?? docs[0])?.text ?? '' }
  const page = docs.find(({ id }) => id.toLowerCase() === idOf(subject).toLowerCase())
  return page
    ? { text: page.text }
    : yield* new BadOption({
        message: `${folder} has no page ${subject}.`,
        remedy: '`repolore docs sections` lists the pages.',
      })
})
