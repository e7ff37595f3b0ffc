// Reads replies whose shape is not established, by looking for what any record has: a name, a date and some text.

import type { Memory } from '@repolore/core'
import { Predicate } from 'effect'
import { TEXT_TYPES } from './annotations.ts'

type Fields = Readonly<Record<string, unknown>>

const WITHHELD = '[withheld]'
const PROFILE = /profile|persona(?!l)|hierarchical_summary/i
const TITLES = ['name', 'title', 'window_title', 'windowTitle', 'app_title', 'url', 'path']
const TEXTS = ['combined_string', 'text', 'content', 'body', 'summary', 'readable', 'snippet', 'description']
const DATES = ['created', 'timestamp', 'time', 'date', 'start', 'updated']
const BOOKKEEPING = /^(?:id|identifier|type|mechanism|schema|format|query|indices|created|updated)$|_?[iI]ds?$|cursor/i
const HEADER_LINE = /^(?:Created|Summarized time-range|Last accessed|Event source|Window title|URL): .*\n/gm
const DEPTH = 32

/**
 * A reply with every profile's text taken out. Annotations pass only if their type is known to be harmless, because the
 * set of types grows.
 */
const withoutProfiles = (value: unknown, place: string, depth = 0): unknown => {
  if (depth > DEPTH || PROFILE.test(place.replace(/^.* /, ''))) return WITHHELD
  if (Array.isArray(value)) return value.map((each) => withoutProfiles(each, place, depth + 1))
  if (!Predicate.isObject(value)) return value
  const { id, type, text } = value
  const isAnnotation = /annotation/i.test(place) && typeof text === 'string'
  if (PROFILE.test(typeof type === 'string' ? type : '') || (isAnnotation && !TEXT_TYPES.includes(String(type))))
    return { id, type, text: WITHHELD }
  return Object.fromEntries(
    Object.entries(value).map(([key, each]) => [key, withoutProfiles(each, `${place} ${key}`, depth + 1)]),
  )
}

/** A tool's reply as JSON without profiles, or as it came if it is prose. */
export const decodeReply = (tool: string, reply: string): unknown => {
  try {
    return withoutProfiles(JSON.parse(reply), tool)
  } catch {
    return withoutProfiles(reply, tool)
  }
}

const stringsIn = (value: unknown): Array<string> => {
  if (typeof value === 'string') return [value]
  if (Array.isArray(value)) return value.flatMap(stringsIn)
  if (!Predicate.isObject(value)) return []
  return Object.entries(value).flatMap(([key, each]) => (BOOKKEEPING.test(key) ? [] : stringsIn(each)))
}

const toMemory = (item: Fields, id: string): Array<Memory> => {
  // A search wraps each record beside its score.
  const inner = 'id' in item ? undefined : Object.values(item).find((each) => Predicate.hasProperty(each, 'id'))
  const fields: Fields = { ...item, ...(inner as Fields | undefined) }
  const first = (keys: ReadonlyArray<string>): string | undefined =>
    keys.map((key) => fields[key]).find((each): each is string => typeof each === 'string' && each.trim() !== '')
  const dates = DATES.flatMap((key) => stringsIn(fields[key])).map(Date.parse)
  const text = first(TEXTS) ?? [...new Set(stringsIn(inner ?? item))].join('\n\n')
  const isRollUp = (fields.parentHierarchicalType ?? 'UNKNOWN') !== 'UNKNOWN'
  if (text === WITHHELD || isRollUp || !text.trim()) return []
  const body = text.replace(HEADER_LINE, '').replace(/^Automated Summary: *\n/, '')
  const origin = { kind: 'pieces', id: first(['id', 'identifier']) }
  return [{ id, title: first(TITLES) ?? '', created: new Date(dates.find(Number.isFinite) ?? 0), body, origin }]
}

/** The records of a decoded reply, each as a memory. Prose counts as one undated record. */
export const recordsIn = (tool: string, reply: unknown): Array<Memory> => {
  if (typeof reply === 'string') return toMemory({ text: reply }, tool)
  const listsIn = (value: unknown, depth: number): Array<unknown> => {
    if (Array.isArray(value)) return value
    return Predicate.isObject(value) && depth < 2
      ? Object.values(value).flatMap((each) => listsIn(each, depth + 1))
      : []
  }
  const items = listsIn(reply, 0)
  const answer = Predicate.isObject(reply) && items.length === 0 ? [reply.response ?? reply.answer ?? []].flat() : items
  return answer.flatMap((item, at) => toMemory(Predicate.isObject(item) ? item : { text: item }, `${tool} ${at}`))
}

/** Records whose scope is to be judged by their text alone. A window's title says little about the rest of the screen. */
export const withoutTitles = (records: ReadonlyArray<Memory>): Array<Memory> =>
  records.map((record) => ({ ...record, title: '' }))
