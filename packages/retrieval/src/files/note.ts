import { basename, extname } from 'node:path'
import { type Memory, parseDate } from '@repolore/core'
import { parseDocument } from 'yaml'

const FRONT_MATTER = /^\s*---[ \t]*\n((?:.*\n)*?)(?:---|\.\.\.)[ \t]*(?:\n|$)/
const FIELD = /^([\w-]+)[ \t]*:[ \t]*(.*)$/gm
/** The desktop app's export: a banner with the user's name and e-mail, a rule, the title, a time range and a rule. */
const APP_EXPORT = /^\s*[*_].*\n\s*[-*_]{3,}[ \t]*\n\s*#{1,3} (.*)\n\s*(?:([*_].*)\n\s*[-*_]{3,}[ \t]*\n)?/
const TITLE = /^\s*(?:(#{1,2}) +(.*)|(.+)\n=+[ \t]*)(?:\n|$)/
const HEAD_LENGTH = 16_384

/** A note, and the date that it states but that could not be read. */
export type Note = Omit<Memory, 'created'> & { readonly created?: Date; readonly unreadDate?: string }

const fieldsOf = (frontMatter: string): Map<string, string> => {
  const document = parseDocument(frontMatter, { schema: 'failsafe', uniqueKeys: false, logLevel: 'error' })
  const parsed: unknown = document.errors.length === 0 && !frontMatter.includes('*') ? document.toJS() : undefined
  // `title: Importer: retries` is not YAML, but it is what people type.
  const entries = parsed
    ? Object.entries(parsed)
    : [...frontMatter.matchAll(FIELD)].map(([, key = '', value = '']) => [key, value.replace(/^(["'])(.*)\1$/, '$2')])
  return new Map(
    entries.flatMap(([key, value]) =>
      typeof value === 'string' && value.trim() ? [[key.toLowerCase(), value.trim()] as const] : [],
    ),
  )
}

/** Reads a Markdown note. Its title and date come from front matter, else from its first heading and its file name. */
export const parseNote = (path: string, text: string): Note => {
  const frontMatter = FRONT_MATTER.exec(text.slice(0, HEAD_LENGTH))
  const fields = fieldsOf(frontMatter?.[1] ?? '')
  const rest = fields.size > 0 ? text.slice(frontMatter?.[0].length) : text
  const fileName = basename(path, extname(path))

  const app = APP_EXPORT.exec(rest.slice(0, HEAD_LENGTH))
  const heading = app ? undefined : TITLE.exec(rest.slice(0, HEAD_LENGTH))
  const headingText = (app?.[1] ?? heading?.[2] ?? heading?.[3])?.trim()
  // A note that opens with `##` may be opening its first section, so its file name is part of its title.
  const ownTitle = heading?.[1] === '##' ? `${headingText} (${fileName})` : (headingText ?? fileName)

  const stated = fields.get('created') ?? fields.get('date')
  const statedDate = parseDate(stated ?? '')
  return {
    id: path,
    title: fields.get('title') ?? ownTitle,
    created: statedDate ?? parseDate(fileName) ?? parseDate(app?.[2] ?? headingText ?? ''),
    unreadDate: statedDate ? undefined : stated,
    project: fields.get('project'),
    body: rest.slice(app?.[0].length).trim(),
  }
}
