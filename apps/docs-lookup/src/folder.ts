import { readFileSync } from 'node:fs'
import { basename, relative } from 'node:path'
import { BadOption, type RepoloreError, Reporter, SourceUnreachable } from '@repolore/core'
import { codeOf, compareText, decodeText, unreadable, walkFolder } from '@repolore/core/internal'
import { blankLines, parseFrontMatter, readOutline, splitLines, textField } from '@repolore/markdown/internal'
import { Effect } from 'effect'
import MiniSearch from 'minisearch'
import type { Lookup, Page } from './lookup.ts'

const HITS = 8
const MARKDOWN = /\.(?:mdx?|markdown)$/i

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

const readDoc = (root: string, path: string): Doc => {
  const { fields, rest } = parseFrontMatter(decodeText(readFileSync(path)))
  const title = textField(fields, 'title') ?? readOutline(rest)?.sections[0]?.heading.text ?? basename(path)
  return { id: idOf(relative(root, path)), title, text: rest.trim() }
}

const docsBelow = (root: string, warn: (text: string) => void): Array<Doc> =>
  walkFolder(root, {
    isWanted: (name) => MARKDOWN.test(name),
    onSkip: (path, cause) => warn(unreadable(path, cause).message),
  }).files.map((path) => readDoc(root, path))

const search = (docs: ReadonlyArray<Doc>, query: string): string => {
  const index = new MiniSearch<Doc>({ fields: ['title', 'text'], storeFields: ['title', 'text'] })
  index.addAll([...new Map(docs.map((doc) => [doc.id, doc])).values()])
  return index
    .search(query, { prefix: true, boost: { title: 3 } })
    .slice(0, HITS)
    .map(({ id, title, text, terms }) => {
      const headings = readOutline(text)?.sections.map(({ heading }) => heading) ?? []
      const lines = splitLines(blankLines(text, headings))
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
  const { warn } = yield* Reporter
  const docs = yield* Effect.try({
    try: () => docsBelow(folder, warn).sort((a, b) => compareText(a.id, b.id)),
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
