// Changes to a file's text that keep its line endings, its indent, its comments and its byte order mark.

import { Result } from 'effect'
import { applyEdits, findNodeAtLocation, modify, type ParseError, parse, parseTree } from 'jsonc-parser'
import { DELETE } from './edit.ts'

type Key = ReadonlyArray<string>

const lineEndOf = (text: string): string => (text.includes('\r\n') ? '\r\n' : '\n')
const bomOf = (text: string): string => (text.startsWith('\ufeff') ? '\ufeff' : '')

/** The text with one more line at its end. */
export const withLine = (text: string, line: string): string =>
  `${text}${/[^\n\ufeff]$/.test(text) ? lineEndOf(text) : ''}${line}${lineEndOf(text)}`

/** The text without a line. A file that held nothing else goes. */
export const withoutLine = (text: string, line: string): string | typeof DELETE => {
  const lines = text.slice(bomOf(text).length).split(/(?<=\n)/)
  const rest = lines.filter((each) => each.trimEnd() !== line)
  return rest.length === 0 ? DELETE : bomOf(text) + rest.join('')
}

/** The value under a key of a JSON file. */
export const valueAt = (text: string, key: Key): unknown =>
  key.reduce((inner, name) => inner?.[name], parse(text.slice(bomOf(text).length)))

const isSound = (json: string): boolean => {
  const errors: Array<ParseError> = []
  parse(json, errors, { allowTrailingComma: true, allowEmptyContent: true })
  return errors.length === 0
}

/** Sets one key of a JSON file. A file that does not parse is left alone. */
export const withValue = (text: string, key: Key, value: unknown): string | undefined => {
  const json = text.slice(bomOf(text).length)
  if (!isSound(json)) return undefined
  const indent = /^[ \t]+(?=")/m.exec(json)?.[0] ?? '  '
  const formattingOptions = {
    insertSpaces: indent !== '\t',
    tabSize: indent === '\t' ? 4 : indent.length,
    eol: lineEndOf(json),
  }
  const start = json.trim() ? json : '{}\n'
  const edited = Result.try(() => applyEdits(start, modify(start, [...key], value, { formattingOptions })))
  return Result.isSuccess(edited) ? bomOf(text) + edited.success : undefined
}

/** Cuts a property out with one comma. jsonc-parser's own removal takes the comments beside it along. */
const cutOut = (json: string, key: Key): string => {
  const tree = parseTree(json)
  const property = tree && findNodeAtLocation(tree, [...key])?.parent
  if (!property) return json
  const siblings = property.parent?.children ?? []
  const previous = siblings[siblings.indexOf(property) - 1]
  const after = json.slice(property.offset + property.length)
  const [ownComma = ''] = /^\s*,/.exec(after) ?? []
  const previousEnd = previous && !ownComma ? previous.offset + previous.length : property.offset
  const before = json.slice(0, previousEnd) + json.slice(previousEnd, property.offset).replace(/^\s*,/, '')
  const rest = after.slice(ownComma.length)
  // Only a property that had a line to itself takes that line with it.
  return /^\r?\n/.test(rest) ? before.replace(/\r?\n[ \t]*$/, '') + rest : before + rest
}

const isEmptyObject = (json: string, key: Key): boolean => {
  const tree = parseTree(json)
  const node = tree && findNodeAtLocation(tree, [...key])
  return node !== undefined && /^\{\s*\}$/.test(json.slice(node.offset, node.offset + node.length))
}

/** Takes one key out of a JSON file, with the objects that this leaves empty. A file that held nothing else goes. */
export const withoutValue = (text: string, key: Key): string | typeof DELETE | undefined => {
  const json = text.slice(bomOf(text).length)
  if (valueAt(text, key) === undefined || !isSound(json)) return undefined
  let rest = cutOut(json, key)
  for (let depth = key.length - 1; depth > 0 && isEmptyObject(rest, key.slice(0, depth)); depth--)
    rest = cutOut(rest, key.slice(0, depth))
  if (!isSound(rest)) return undefined
  return /^\s*\{\s*\}\s*$/.test(rest) ? DELETE : bomOf(text) + rest
}
