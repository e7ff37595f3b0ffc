import { basename, extname } from 'node:path'
import { parseDate } from '@repolore/core/internal'
import { type Heading, parseFrontMatter, readOutline, splitLines, textField } from '@repolore/markdown/internal'
import { bodyBetween } from './bodies.ts'
import type { Note } from './store.ts'

/** The desktop app's export: a banner with the user's name and e-mail, a rule, the title, a time range and a rule. */
const APP_EXPORT = /^\s*[*_].*\n\s*[-*_]{3,}[ \t]*\n\s*#{1,3} (.*)\n\s*(?:([*_].*)\n\s*[-*_]{3,}[ \t]*\n)?/
const DATE_KEYS = ['created', 'date', 'createdat', 'datecreated', 'creationdate', 'modified', 'updated']
const HEAD_LENGTH = 16_384

/** The heading that a text opens with, if it could be the title. An underlined one takes two lines. */
const openingHeadingOf = (text: string): Heading | undefined => {
  const heading = readOutline(splitLines(text.trimStart(), 2).join('\n'))?.sections[0]?.heading
  return heading?.line === 1 && heading.depth <= 2 ? heading : undefined
}

/** Reads a Markdown note. Its title and date come from front matter, else from its first heading and its file name. */
export const parseNote = (path: string, text: string): Note => {
  const { fields, rest } = parseFrontMatter(text)
  const fileName = basename(path, extname(path))

  const app = APP_EXPORT.exec(rest.slice(0, HEAD_LENGTH))
  const heading = app ? undefined : openingHeadingOf(rest.slice(0, HEAD_LENGTH))
  const headingText = (app?.[1] ?? heading?.text)?.trim()
  // A note that opens with `##` may be opening its first section, so its file name is part of its title.
  const ownTitle = heading?.depth === 2 ? `${headingText} (${fileName})` : (headingText ?? fileName)

  const stated = DATE_KEYS.map((key) => textField(fields, key)).find(Boolean)
  const statedDate = parseDate(stated ?? '')
  return {
    fields,
    genre: 'note',
    title: textField(fields, 'title') ?? ownTitle,
    created: statedDate ?? parseDate(fileName) ?? parseDate(app?.[2] ?? headingText ?? ''),
    unreadDate: statedDate ? undefined : stated,
    project: textField(fields, 'project'),
    ...bodyBetween(text, text.length - rest.length + (app?.[0].length ?? 0)),
  }
}
