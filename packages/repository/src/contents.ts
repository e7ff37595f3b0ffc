import { isUtf8 } from 'node:buffer'
import { closeSync, openSync, readSync } from 'node:fs'
import { join } from 'node:path'
import { CONTEXT_FILE_NAME, decodeText, RULE_FOLDERS } from '@repolore/core/internal'
import { RegExp as RegExps } from 'effect'

/** Larger files are data or generated. */
const FILE_BYTES = 512 * 1024
const TOKEN = /[\w$\u00c0-\u1fff]+(?:-[\w\u00c0-\u1fff]+)*/g

/** Build output and other people's code. */
export const NOT_OURS =
  /(?:^|\/)(?:node_modules|dist|target|vendor|third_party|coverage|obj|\.next|\.yarn|\.venv|__pycache__)\//i

const OUR_SETTINGS = String.raw`\.pieces-to-agents-ignore[^/]*|repolore\.config\.\w+`
/** Agents' own folders, and those of tools that write context files. */
const AGENT_FOLDERS = [
  ...RULE_FOLDERS,
  '.agents/skills/repolore',
  '.cursor',
  '.claude',
  '.windsurf',
  '.ruler',
  '.rulesync',
].map(RegExps.escape)

/** Files for agents, which would let the block vouch for itself. */
export const AGENT_FILE: RegExp = new RegExp(
  `(?:^|/)(?:(?:${CONTEXT_FILE_NAME}|${OUR_SETTINGS})$|(?:${AGENT_FOLDERS.join('|')})/)`,
  'i',
)

/** Files that list people or things that are gone, and files that hold no prose or code. */
const UNTELLING =
  /(?:^|\/)(?:changelog|changes|history|authors|contributors|codeowners|maintainers|licen[cs]e|\.mailmap)(?:\.(?:md|txt|rst))?$|[.-]lock(?:\.\w+)?$|\.(?:sum|map|min\.\w+|svg|png|jpe?g|gif|webp|ico|pdf|woff2?|ttf|zip|gz|mp[34]|wasm)$/i

/** Whether a file's words are in the index. */
export const isIndexed = (path: string): boolean => !UNTELLING.test(path)

const PROSE = /\.(?:md[cx]?|rst|adoc)$/i

const buffer = Buffer.allocUnsafe(FILE_BYTES)

/** A text file's content. Anything else, or a file that cannot be read, gives no text. */
export const readSource = (root: string, path: string): string => {
  let descriptor: number | undefined
  try {
    descriptor = openSync(join(root, path), 'r')
    const bytes = buffer.subarray(0, readSync(descriptor, buffer))
    // Source code may hold a NUL in a string, and is then still UTF-8.
    const isBinary = bytes.includes(0) && !isUtf8(bytes) && bytes[0] !== 0xff && bytes[0] !== 0xfe
    return bytes.length === FILE_BYTES || isBinary ? '' : decodeText(bytes)
  } catch {
    return ''
  } finally {
    if (descriptor !== undefined) closeSync(descriptor)
  }
}

/** Every token of the files, with the owners of the files that hold it, and those that only documents hold. */
export const indexTokens = (
  root: string,
  files: ReadonlyArray<string>,
  ownerOf: (path: string) => string,
): { owners: Map<string, ReadonlyArray<string>>; inProse: Set<string> } => {
  const owners = new Map<string, Array<string>>()
  const inProse = new Set<string>()
  let isProse = false
  let owner = '.'
  /** Most tokens have one owner, so the new tokens of a file share one list until they get another. */
  let onlyOwner = [owner]
  const add = (token: string): void => {
    const known = owners.get(token)
    if (known?.at(-1) === owner) return
    if (!known) {
      // A match is a view of its file's text, and would keep all of that in memory.
      const copy = structuredClone(token)
      owners.set(copy, onlyOwner)
      if (isProse) inProse.add(copy)
    } else if (known.length === 1) owners.set(token, [...known, owner])
    else known.push(owner)
    if (/[-$]/.test(token)) for (const part of token.split(/[-$]/)) add(part)
  }
  for (const path of [...files.filter((each) => !PROSE.test(each)), ...files.filter((each) => PROSE.test(each))]) {
    if (!isIndexed(path)) continue
    isProse = PROSE.test(path)
    owner = ownerOf(path)
    onlyOwner = [owner]
    for (const token of readSource(root, path).match(TOKEN) ?? []) if (token.length <= 80) add(token)
  }
  return { owners, inProse }
}

/** For each of some pieces of text, the files that hold it, and not only inside a longer word. */
export const findInFiles = (
  root: string,
  files: ReadonlyArray<string>,
  pieces: ReadonlyArray<string>,
): Map<string, Array<string>> => {
  const holders = new Map<string, Array<string>>()
  const patterns = [...new Set(pieces)].filter(Boolean).map((piece) => {
    const [before, after] = [/^\w/.test(piece) ? '(?<!\\w)' : '', /\w$/.test(piece) ? '(?!-?\\w)' : '']
    return { piece, pattern: new RegExp(before + RegExps.escape(piece) + after) }
  })
  for (const path of patterns.length > 0 ? files.filter(isIndexed) : []) {
    const text = readSource(root, path)
    for (const { piece, pattern } of patterns)
      if (text.includes(piece) && pattern.test(text) && !holders.get(piece)?.push(path)) holders.set(piece, [path])
  }
  return holders
}
