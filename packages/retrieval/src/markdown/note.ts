import { basename, extname } from 'node:path'
import { parseDate, parseFrontMatter, textField } from '@repolore/core/internal'
import { bodyBetween } from './lines.ts'
import type { Note } from './store.ts'

/** The desktop app's export: a banner with the user's name and e-mail, a rule, the title, a time range and a rule. */
const APP_EXPORT = /^\s*[*_].*\n\s*[-*_]{3,}[ \t]*\n\s*#{1,3} (.*)\n\s*(?:([*_].*)\n\s*[-*_]{3,}[ \t]*\n)?/
const TITLE = /^\s*(?:(#{1,2}) +(.*)|(.+)\n=+[ \t]*)(?:\n|$)/
const DATE_KEYS = ['created', 'date', 'createdat', 'datecreated', 'creationdate', 'modified', 'updated']
const HEAD_LENGTH = 16_384

/** Reads a Markdown note. Its title and date come from front matter, else from its first heading and its file name. */
export const parseNote = (path: string, text: string): Note => {
  const { fields, rest } = parseFrontMatter(text)
  const fileName = basename(path, extname(path))

  const app = APP_EXPORT.exec(rest.slice(0, HEAD_LENGTH))
  const heading = app ? undefined : TITLE.exec(rest.slice(0, HEAD_LENGTH))
  const headingText = (app?.[1] ?? heading?.[2] ?? heading?.[3])?.trim()
  // A note that opens with `##` may be opening its first section, so its file name is part of its title.
  const ownTitle = heading?.[1] === '##' ? `${headingText} (${fileName})` : (headingText ?? fileName)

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
