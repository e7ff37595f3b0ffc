import { basename, dirname, join } from 'node:path'
import { parseDate } from '@repolore/core/internal'
import { type FrontMatter, parseFrontMatter, textField } from '@repolore/markdown/internal'
import { joinBodies } from './bodies.ts'
import { parseLog } from './log.ts'
import { headOf } from './places.ts'
import type { Note } from './store.ts'

const PROFILE_NAME = /^user(?:[-_ ].*)?\.md$/i
/** A line that links to a note beside its own. It counts even in code, which a fence left open may have made of it. */
const INDEX_LINK = /^.*?\[[^\]\n]*\]\(([^)\s/\\:]+\.md)\).*$/gm

/** The type that an agent gave its note. */
export const typeOf = (fields: FrontMatter['fields']): string | undefined => metadataOf(fields, 'type')?.toLowerCase()

const metadataOf = (fields: FrontMatter['fields'], key: string): string | undefined =>
  textField(fields, key) ?? textField(new Map(Object.entries(fields.get('metadata') ?? {})), key)

/** Whether a note describes the person. Older notes say so only by their names. */
const isProfile = (path: string, text: string): boolean => {
  const type = typeOf(parseFrontMatter(text).fields)
  return type ? type === 'user' : PROFILE_NAME.test(basename(path))
}

/** An index without the lines that sum up a profile. */
const withoutProfileLines = (path: string, text: string): string =>
  text.replace(INDEX_LINK, (line, name: string) => {
    const linked = join(dirname(path), name)
    return isProfile(linked, headOf(linked, 4096).replaceAll('\r', '')) ? '' : line
  })

/** The description is often a note's best wording, so it is read as its first line. */
const withDescription = (note: Note, text: string): Note => {
  const description = note.fields && textField(note.fields, 'description')?.replace(/\s+/g, ' ')
  if (!description) return note
  const line = text.split('\n').findIndex((each) => /^\s*description\s*:/i.test(each)) + 1
  const own = { body: description.replace(/^[#>*+-]+ /, ''), stretches: [[1, line] as const] }
  const joined = joinBodies([own, { body: note.body, stretches: [...(note.stretches ?? [])] }], '\n\n')
  return { ...note, ...joined, traits: [...(note.traits ?? []), 'described'] }
}

/** Reads what an agent wrote for itself: an index, or one note with optional front matter. A profile gives nothing. */
export const parseAgentNote = (path: string, given: string): Array<Note> => {
  if (isProfile(path, given)) return []
  const isIndex = basename(path).toUpperCase() === 'MEMORY.MD'
  const text = isIndex ? withoutProfileLines(path, given) : given
  return parseLog(path, text, 'agent-note').map((note, at) => {
    const fields = note.fields ?? new Map()
    const type = (['feedback', 'reference'] as const).filter((each) => each === typeOf(fields))
    const own: Note = {
      ...note,
      title: textField(fields, 'name') ?? note.title,
      created: note.created ?? parseDate(metadataOf(fields, 'modified') ?? ''),
      traits: [...(note.traits ?? []), ...type, ...(isIndex ? (['index'] as const) : [])],
    }
    return at === 0 ? withDescription(own, text) : own
  })
}
