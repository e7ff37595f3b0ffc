// Decoding that loses nothing, for text that is written out again. Bytes that are not UTF-8 travel as lone surrogates,
// as in Python's surrogateescape.

import { isUtf8 } from 'node:buffer'
import { decodeText } from './files.ts'

/** How a text is stored. `utf8` covers any other bytes too. */
export type Encoding = 'utf8' | 'utf16le' | 'utf16be'

const ESCAPE_BASE = 0xdc00
const ESCAPED = /((?<![\ud800-\udbff])[\udc80-\udcff])/

const decodeRun = (binary: string): string => {
  const bytes = Buffer.from(binary, 'latin1')
  return isUtf8(bytes)
    ? bytes.toString()
    : binary.replace(/./gs, (byte) => String.fromCharCode(ESCAPE_BASE + byte.charCodeAt(0)))
}

/** The encoding that a byte order mark announces. */
export const detectEncoding = (bytes: Buffer): Encoding => {
  const mark = bytes.toString('hex', 0, 2)
  return mark === 'fffe' ? 'utf16le' : mark === 'feff' ? 'utf16be' : 'utf8'
}

/** Decodes bytes so that `encodeLossless` gives the same bytes back. A BOM stays in the text. */
export const decodeLossless = (bytes: Buffer, encoding: Encoding): string => {
  if (encoding === 'utf16le') return bytes.toString('utf16le')
  if (encoding === 'utf16be') return Buffer.from(bytes).swap16().toString('utf16le')
  return isUtf8(bytes) ? bytes.toString() : bytes.toString('latin1').replace(/[\x80-\xff]+/g, decodeRun)
}

/** The bytes of a text that `decodeLossless` gave, or of an edit of it. */
export const encodeLossless = (text: string, encoding: Encoding): Buffer => {
  if (encoding === 'utf16le') return Buffer.from(text, 'utf16le')
  if (encoding === 'utf16be') return Buffer.from(text, 'utf16le').swap16()
  const parts = text.split(ESCAPED)
  return Buffer.concat(
    parts.map((part, at) => (at % 2 ? Buffer.of(part.charCodeAt(0) - ESCAPE_BASE) : Buffer.from(part))),
  )
}

/** A text that `decodeLossless` gave, as a person reads it: bytes that are not UTF-8 are taken for Windows-1252. */
export const readable = (text: string): string =>
  text.replace(new RegExp(ESCAPED, 'g'), (escaped) => decodeText(Buffer.of(escaped.charCodeAt(0) - ESCAPE_BASE)))
