import { memoised } from '@repolore/core/internal'
import { Predicate, Result } from 'effect'
import { parseDocument } from 'yaml'
import { blank } from './lines.ts'

/** YAML between dashes, or TOML between plus signs. It opens with a field, or with comments directly above one. */
const FENCED =
  /^\s*(?:-{3,}|\+{3})[ \t]*\n+((?:#.*\n)*[ \t]*["']?[\w -]{1,40}["']?[ \t]*[:=].*\n(?:.*\n)*?)(?:-{3,}|\+{3}|\.{3})[ \t]*(?:\n|$)/
const FIELD = /^[ \t]*(\w[\w -]*?)[ \t]*[:=][ \t]*(.*)$/gm
/** Past this, two rules are the text's own. */
const LONGEST = 1 << 19

/** A text, parted from its front matter. */
export interface FrontMatter {
  /** By their keys, in lower case and without separators. Numbers, dates and booleans stay text. */
  readonly fields: ReadonlyMap<string, unknown>
  readonly rest: string
}

const linesOf = (yaml: string): Array<[string, unknown]> =>
  [...yaml.matchAll(FIELD)].map(([, key = '', value = '']) => [key, value.trim().replace(/^["'“‘](.*)["'”’]$/, '$1')])

/** A store reads a note's fields to choose its parser, which then reads them too. Only the last answer is kept. */
const entriesOf = memoised(0, (yaml): ReadonlyArray<readonly [string, unknown]> => {
  const document = parseDocument(yaml, { schema: 'failsafe', uniqueKeys: false, logLevel: 'error' })
  const parsed =
    document.errors.length === 0 && Result.getOrUndefined(Result.try(() => document.toJS({ maxAliasCount: 0 })))
  // `title: Importer: retries` is not YAML, but it is what people and agents type.
  return Predicate.isObject(parsed) ? Object.entries(parsed) : linesOf(yaml)
})

/** Reads a text's front matter. Text between two rules that holds no field is none. */
export const parseFrontMatter = (text: string): FrontMatter => {
  const [whole = '', yaml] = FENCED.exec(text.slice(0, LONGEST)) ?? []
  const fields = new Map(
    yaml ? entriesOf(yaml).map(([key, value]) => [key.toLowerCase().replace(/[ _-]/g, ''), value]) : [],
  )
  return { fields, rest: fields.size > 0 ? text.slice(whole.length) : text }
}

/** A text with its front matter left empty, whose comments and closing rule would read as headings. */
export const blankFrontMatter = (text: string): string => {
  const [whole = ''] = FENCED.exec(text.slice(0, LONGEST)) ?? []
  return blank(whole) + text.slice(whole.length)
}

/** A field's text, or the first text of its list, without the brackets of a wiki-link. */
export const textField = (fields: FrontMatter['fields'], key: string): string | undefined => {
  const [value] = [fields.get(key)].flat(3)
  return (typeof value === 'string' && value.trim().replace(/^\[\[(.*)\]\]$|^“(.*)”$/, '$1$2')) || undefined
}
