import { parseDate } from '@repolore/core/internal'
import { parseFrontMatter, textField, withoutComments } from '@repolore/markdown/internal'
import { parseNote } from '../../markdown/note.ts'
import { withoutObsidian } from '../../markdown/obsidian.ts'
import type { Note } from '../../markdown/store.ts'

const STATUS_FIELD = /^[-*>|\s]{0,9}(?:status|state)\W{0,2}[:|]\W{0,4}(.+)/im
const STATUS_SECTION = /^(?:#+ *|\*\*)?status\W{0,3}\n(?:[-=]+\n)?((?:(?!#).*\n){0,8})/im
const DATE_FIELD = /^[-*>|\s]{0,9}(?:date|decided(?: on)?|created)\W{0,2}[:|](.+)|^#+ *date\s+(.+)/im
const DECISION = /^(?:#+ *|\*\*)?(?:\d\.? )?(?:the )?(?:decision|outcome)s?\b.{0,30}$/im
const REPLACED = /^\W{0,9}(?:(?:this|note|status)\b.{0,50}?)?\b(?:super[sc]ee?ded|replaced|obsoleted) by\b/im
const REPLACES = /^\W{0,9}(?:status\W.{0,30}|this \w+ )?(?:super[sc]ee?des|replaces)\b(.*)/gim
const DEAD = /super[sc]ee?ded|deprecated|obsolete|replaced|withdrawn|abandoned|reverted|reversed|retired|cancell?ed/i
const PARTLY = /partial|in part|partly/i
const UNFILLED = /^#.*(?:[[{<](?:short )?title|\bNUMBER\. TITLE|\btemplate\s*$)/im

/** A record without its comments. AsciiDoc's headings become Markdown's. */
const asMarkdown = (text: string): string =>
  withoutComments(text).replace(/^={1,5}(?= \S)/gm, (marks) => '#'.repeat(marks.length))

const statusOf = (text: string): string =>
  textField(parseFrontMatter(text).fields, 'status') ??
  STATUS_FIELD.exec(text)?.[1] ??
  STATUS_SECTION.exec(text)?.[1] ??
  ''

/** Whether a text has a decision record's shape. */
export const isRecord = (text: string): boolean =>
  DECISION.test(text) && (statusOf(text) !== '' || /^#+ *context/im.test(text))

/** Whether a record says that it no longer holds, or is a template that nobody filled in. */
const isVoid = (given: string): boolean => {
  const text = asMarkdown(given)
  const status = statusOf(text).replace(/super[sc]ee?des.*|\(.*\)/gi, '')
  return UNFILLED.test(text) || ((DEAD.test(status) || REPLACED.test(text)) && !PARTLY.test(status))
}

/** The numbers of the records that a record says it replaces whole. Those often still say "Accepted". */
export const replacedBy = (text: string): Array<number> =>
  /propos|draft|reject/i.test(statusOf(text))
    ? []
    : [...text.matchAll(REPLACES)].flatMap(([, rest = '']) => {
        const number = PARTLY.test(rest) ? undefined : /^\W*(?:adr\W?)?(\d+)/i.exec(rest)?.[1]
        return number ? Number(number) : []
      })

/** Reads a decision record in Nygard's, MADR's or log4brains' shape. */
export const parseRecord = (path: string, given: string): Array<Note> => {
  if (isVoid(given)) return []
  const text = withoutObsidian(asMarkdown(given))
  const note = parseNote(path, text)
  const status = statusOf(text).trim().split('\n')[0] ?? ''
  const [, field, section] = DATE_FIELD.exec(text) ?? []
  const trait = /reject|declin/i.test(status)
    ? 'rejected'
    : /propos|draft|pending|discuss/i.test(status) && !/accept/i.test(status)
      ? 'proposed'
      : undefined
  return [
    {
      ...note,
      genre: 'decision-record',
      created: parseDate(textField(note.fields ?? new Map(), 'date') ?? field ?? section ?? status) ?? note.created,
      status:
        status
          .replace(/\]\([^)]*\)|[*_[\]|]/g, '')
          .trim()
          .slice(0, 80) || undefined,
      traits: trait ? [trait] : [],
    },
  ]
}
