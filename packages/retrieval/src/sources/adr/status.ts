import { basename, dirname } from 'node:path'
import { parseDate, type RecordStatus } from '@repolore/core/internal'
import { type Field, type Fields, isStatusLabel } from './fields.ts'
import { isBareStatus, meaningOf } from './status-words.ts'

/** A tag in a title, as in "[Draft] Cents" or "Cents (superseded)". */
const TITLE_TAG = /[[(]([^\])]+)[\])]/g

const RETIRED: ReadonlyArray<RecordStatus> = ['superseded', 'deprecated']

const isUnderstood = (value: string): boolean => meaningOf(value) !== 'unknown'

/** The first of some statuses. Where they are a history, each with its day, it is the latest. */
const currentOf = (values: ReadonlyArray<string>): string | undefined => {
  const [first] = values
  const history = values.filter(isBareStatus).flatMap((value) => {
    const date = parseDate(value)
    return date ? { value, date } : []
  })
  return history[0]?.value === first ? history.sort((a, b) => +a.date - +b.date).at(-1)?.value : first
}

/** What a field says of the status, if it is labelled as that or stands under that name. */
const statusIn = ({ label, value, text, under }: Field): string | Array<never> => {
  if (isStatusLabel(label)) return value
  const isOtherField = label !== undefined && !isUnderstood(text)
  return isStatusLabel(under) && !isOtherField ? text : []
}

/** A record's status in its own words, from the surest place that has one. */
export const statedStatusOf = (path: string, { title, fields }: Fields): string | undefined => {
  const head = fields.filter(({ isInHead }) => isInHead)
  // A quote under "Status" is often the template's advice on how to fill it in.
  const labelled = head.filter(({ isQuoted, label }) => !isQuoted || isStatusLabel(label)).flatMap(statusIn)
  // A label in a language that is not listed still has a value that may be.
  const unlabelled = head.flatMap(({ text, value }) => [text, value].find(isBareStatus) ?? [])
  const tags = [...title.matchAll(TITLE_TAG)].map(([, tag = '']) => tag).filter(isBareStatus)
  // Further down, several statuses are those of options or phases, and one that is retired may be an example or an API's.
  const below = fields.flatMap(statusIn).filter(isUnderstood)
  const stray = below.length === 1 ? below.filter((value) => !RETIRED.includes(meaningOf(value))) : []
  const nested = fields.filter(({ under }) => isStatusLabel(under)).flatMap(statusIn)
  const folder = [basename(dirname(path))].filter(isBareStatus)
  return [labelled, head.flatMap(statusIn), unlabelled, tags, stray, nested.filter(isUnderstood), folder]
    .map(currentOf)
    .find(Boolean)
}
