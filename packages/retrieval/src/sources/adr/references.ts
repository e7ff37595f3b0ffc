// How one record names another: by a link, by its file's name, or by its number.

import { basename, dirname, resolve } from 'node:path'
import { unescape as percentDecode } from 'node:querystring'
import type { Link } from '@repolore/markdown/internal'

/** A record as another one names it. */
export interface Reference {
  /** The words, or the label of the link. */
  readonly name: string
  readonly url: string | undefined
}

/** A number with its prefix, or a file's name that opens so: `ADR 7`, `#7`, `0007-cents.md`. */
const NAME = /^[`[]*((?:[a-z]{2,5}[-_ ]?)?#?\d+(?:[-_]\w+)*(?:\.md)?)[`\]]*/i
const NUMBERED = /^(?:([a-z]{1,8})[-_ ]?)?#?(\d+)/i
const EXTENSION = /\.(?:mdx?|markdown|adoc|rst|txt|html)$/i

/** The number that a record's file is named by, or NaN. */
export const numberOf = (path: string): number => Number(NUMBERED.exec(basename(path))?.[2])

const stemOf = (path: string): string => basename(path).replace(EXTENSION, '').toLowerCase()

/** The reference that a text opens with, and the text after it. */
export const takeReference = (
  text: string,
  links: ReadonlyArray<Link>,
): { reference: Reference; rest: string } | undefined => {
  const [link] = links
    .filter(({ label }) => label.trim() && text.startsWith(label.replace(/\s+/g, ' ')))
    .sort((a, b) => b.label.length - a.label.length)
  if (link)
    return { reference: { name: link.label, url: link.url }, rest: text.slice(link.label.replace(/\s+/g, ' ').length) }
  const [whole, name] = NAME.exec(text) ?? []
  return whole && name ? { reference: { name, url: undefined }, rest: text.slice(whole.length) } : undefined
}

const onlyOf = (paths: ReadonlyArray<string>): string | undefined => (paths.length === 1 ? paths[0] : undefined)

/** The record that another one refers to. A number that two records share names neither. */
export const resolveReference = (
  { name, url }: Reference,
  from: string,
  paths: ReadonlyArray<string>,
): string | undefined => {
  const others = paths.filter((path) => path !== from)
  const siblings = others.filter((path) => dirname(path) === dirname(from))
  const target = url && percentDecode(url.replace(/[#?].*/, ''))
  if (target) {
    const linked = resolve(dirname(from), target)
    const namesakes = others.filter((path) => stemOf(path) === stemOf(target))
    const found = namesakes.find((path) => dirname(path) === dirname(linked))
    // A link that leads elsewhere may be to another project's record of the same number.
    if (found || dirname(linked) !== dirname(from)) return found ?? onlyOf(namesakes)
  }
  const named = onlyOf(siblings.filter((path) => stemOf(path) === stemOf(name)))
  const [, prefix = 'adr', number] = NUMBERED.exec(name) ?? []
  const prefixOf = (path: string): string => NUMBERED.exec(stemOf(path))?.[1] ?? 'adr'
  return (
    named ??
    onlyOf(siblings.filter((path) => numberOf(path) === Number(number) && prefixOf(path) === prefix.toLowerCase()))
  )
}
