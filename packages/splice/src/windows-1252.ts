// Context files in the code page that older Windows editors save. It has a character for every byte, so a file in any
// other code page keeps its bytes too.

import { isUtf8 } from 'node:buffer'
import { windows1252fromString, windows1252toString } from '@exodus/bytes/single-byte.js'
import type { Contents } from './block.ts'

const CHARACTERS = new Set(windows1252toString(Uint8Array.from({ length: 256 }, (_, byte) => byte)))
const BEYOND_ASCII = /\P{ASCII}/gu
/** `decodeLossless` gives a lone surrogate for each byte that is not UTF-8. */
const STRAY_BYTE = /\p{Surrogate}/gu

/** The lines of a text, and the line breaks between them. */
const partsOf = (text: string): Array<string> => text.split(/([\r\n]+)/)

/**
 * Whether a file that was read as UTF-8 is mostly something else. What people wrote decides, unless that is all ASCII. A
 * UTF-8 file with a stray byte stays UTF-8.
 */
export const isWindows1252 = ({ text, block = '' }: Contents): boolean => {
  if (text.startsWith('\ufeff')) return false
  const outside = text.replace(block, '')
  const sample = outside.search(BEYOND_ASCII) >= 0 ? outside : text
  const count = (pattern: RegExp): number => sample.match(pattern)?.length ?? 0
  return 2 * count(STRAY_BYTE) > count(BEYOND_ASCII)
}

/** The text of such a file. A line that is valid UTF-8 is read as that, and noted so that it keeps its bytes. */
export const decodeWindows1252 = (bytes: Buffer): { text: string; utf8Lines: Set<string> } => {
  const utf8Lines = new Set<string>()
  const lines = partsOf(bytes.toString('latin1')).map((binary) => {
    const line = Buffer.from(binary, 'latin1')
    if (!isUtf8(line)) return windows1252toString(line)
    utf8Lines.add(line.toString())
    return line.toString()
  })
  return { text: lines.join(''), utf8Lines }
}

/** The first character of a text that `encodeWindows1252` cannot write, if there is one. */
export const findUnwritable = (text: string, utf8Lines?: ReadonlySet<string>): string | undefined =>
  partsOf(text)
    .flatMap((line) => (utf8Lines?.has(line) ? [] : (line.match(BEYOND_ASCII) ?? [])))
    .find((character) => !CHARACTERS.has(character))

/** The bytes of a text that `decodeWindows1252` gave, or of an edit of it. */
export const encodeWindows1252 = (text: string, utf8Lines?: ReadonlySet<string>): Buffer =>
  Buffer.concat(partsOf(text).map((line) => (utf8Lines?.has(line) ? Buffer.from(line) : windows1252fromString(line))))
