import { OPEN_HEADER, SECRET_COLUMN, TABLE_LINES } from './rules/lists.ts'
import { KEY_BEGIN, KEY_END, KEY_LENGTH } from './rules/places.ts'
import { OPEN_NAME } from './rules/prose.ts'
import { visibleView } from './view.ts'

/** Redacts text that arrives in pieces. The pieces that it returns add up to the redaction of the whole. */
export interface RedactionStream {
  /** Takes a chunk, and returns the lines that are now safe to pass on. */
  readonly write: (chunk: string) => string
  /** Returns the rest. */
  readonly end: () => string
}

const KEY_EDGE = new RegExp(`(${KEY_BEGIN.source})|${KEY_END.source}`, 'g')

/** Whole lines are released, unless a private key is open or a line names a secret that the next ones may hold. */
export const createStream = (redact: (text: string) => string): RedactionStream => {
  let partialLine = ''
  let held = ''
  /** How much of an open key has been seen. */
  let keyLength: number | undefined

  /** How many more lines the last name of a secret reaches. */
  let reach = 0
  /** How many more rows of a table may have a secret in a column. */
  let rows = 0

  const take = (line: string): string => {
    const visible = visibleView(line).text
    const edges = visible.includes('PRIVATE KEY') ? [...visible.matchAll(KEY_EDGE)] : []
    // A new key's first line shows that the open one was cut short, unless it starts with that one's last part.
    const abandoned = edges[0]?.[1] && !/^(?:\s|\\[rn])*[A-Za-z0-9+/=]{20}/.test(visible) ? held : ''
    held = held.slice(abandoned.length) + line
    if (edges.length > 0) keyLength = edges.at(-1)?.[1] ? 0 : undefined
    else if (keyLength !== undefined) keyLength += visible.length
    if (keyLength !== undefined && keyLength <= 2 * KEY_LENGTH) return abandoned
    const ending = visible.slice(-200)
    rows = !visible.includes('|') ? 0 : SECRET_COLUMN.test(visible) ? TABLE_LINES : rows - 1
    reach = OPEN_NAME.test(ending) || OPEN_HEADER.test(ending) ? 2 : /^\s*(?:`{3}.*\s*)?$/.test(visible) ? reach - 1 : 0
    if ((reach > 0 || rows > 0) && held.length <= KEY_LENGTH) return abandoned
    const released = abandoned + held
    held = ''
    keyLength = undefined
    return released
  }

  return {
    write: (chunk) => {
      const cut = chunk.lastIndexOf('\n') + 1
      if (cut === 0) {
        partialLine += chunk
        return ''
      }
      const lines = (partialLine + chunk.slice(0, cut)).split(/(?<=\n)/)
      partialLine = chunk.slice(cut)
      return redact(lines.map(take).join(''))
    },
    end: () => {
      const rest = held + partialLine
      held = ''
      partialLine = ''
      keyLength = undefined
      reach = 0
      rows = 0
      return redact(rest)
    },
  }
}

/** A redaction stream as a web stream. A character that is split between two chunks of bytes is put together first. */
export const toWebStream = <Chunk extends string | Uint8Array>({
  write,
  end,
}: RedactionStream): TransformStream<Chunk, Chunk> => {
  const [decoder, encoder] = [new TextDecoder('utf-8', { ignoreBOM: true }), new TextEncoder()]
  let isText = false
  const pass = (text: string, controller: { enqueue: (chunk: Chunk) => void }): void => {
    if (text) controller.enqueue((isText ? text : encoder.encode(text)) as Chunk)
  }
  return new TransformStream({
    transform: (chunk, controller) => {
      isText = typeof chunk === 'string'
      pass(write(typeof chunk === 'string' ? chunk : decoder.decode(chunk, { stream: true })), controller)
    },
    flush: (controller) => pass(write(decoder.decode()) + end(), controller),
  })
}
