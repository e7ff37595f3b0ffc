import { LIMITS } from '@repolore/core'

const CONTAINERS = /^(?:[ \t]*(?:>|[-*+][ \t]|\d{1,9}[.)][ \t]))*/
const MARKER = />|[-*+][ \t]|\d[.)][ \t]/g
/** remark pairs these in quadratic time. Prose has a handful in a paragraph. */
const OPENERS = /[[<]|[*`]+|(?<![\p{L}\p{N}_])_+|_(?![\p{L}\p{N}_])/gu
const OPENERS_PER_PARAGRAPH = 400

/**
 * A memory as remark is to read it. A pasted no-break space or colour code would hide a list marker, and remark would
 * turn a NUL into a visible character, which could then split a secret.
 */
export const asSource = (body: string): string =>
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it removes
  body.replace(/\0|\x1b\[[\d;]{0,32}m/g, '').replace(/[\u00a0\u202f]/g, ' ')

/** The limit that a memory is past, if any. remark cannot be interrupted, so this is checked before it runs. */
export const exceededLimit = (body: string): string | undefined => {
  if (Buffer.byteLength(body) > LIMITS.memoryBytes) return 'it is over the limit of 1 MiB'
  const indents: Array<number> = []
  let length = 0
  let openers = 0
  let fence: string | undefined
  for (const line of asSource(body).split('\n')) {
    const prefix = CONTAINERS.exec(line.slice(0, 400))?.[0] ?? ''
    if (prefix) {
      const indent = prefix.search(/\S/)
      while ((indents.at(-1) ?? -1) >= indent) indents.pop()
      if (indents.length + (prefix.match(MARKER)?.length ?? 0) > LIMITS.nesting)
        return `it is nested over ${LIMITS.nesting} deep`
      indents.push(indent)
    }
    // Only an unindented fence is certain to be one, whatever surrounds it.
    if (fence) fence = line.trimStart().startsWith(fence) ? undefined : fence
    else fence = /^(?:`{3,}(?=[^`]*$)|~{3,})/.exec(line)?.[0]
    if (fence || line.trim() === '' || /[-*+.)]/.test(prefix) || line.startsWith('#')) [length, openers] = [0, 0]
    if (fence) continue
    length += line.length - prefix.length
    if (length > LIMITS.paragraphLength) return 'it has a paragraph over the limit of 10,000 characters'
    openers += line.match(OPENERS)?.length ?? 0
    if (openers > OPENERS_PER_PARAGRAPH)
      return `it has a paragraph with over ${OPENERS_PER_PARAGRAPH} markup characters`
  }
  return undefined
}
