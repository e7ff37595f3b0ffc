// HTML that a reader of the rendered note does not see must never become text.
const UNSEEN = String.raw`(?:\s(?:hidden|inert)(?=[\s=>])|aria-hidden=["']?true|class=["'][^"']*\b(?:hidden|sr-only|d-none|visually-hidden)|display\s*:\s*none|visibility\s*:\s*(?:hidden|collapse)|(?:font-size|opacity|(?<!line-)height|width)\s*:\s*(?:0(?![.\d])|0?\.0|1px)|(?<!-)color\s*[:=]\s*["']?(?:transparent|white|#fff(?:fff)?\b)|(?:left|top|text-indent)\s*:\s*-\d{3})`
/** Code, in which HTML is shown as it is, or the start of a hidden element. */
const CODE_OR_HIDDEN = new RegExp(
  String.raw`^ *(\x60{3,}|~{3,})[^]*?(?:^ *\1|(?![^]))|\x60[^\x60\n]*\x60|<(?!input|img|br|hr)([a-z][\w-]*)(?=\s)[^<>]{0,500}?${UNSEEN}[^<>]{0,500}>|<(template|script|style|noscript)(?:\s[^<>]{0,500})?>`,
  'gim',
)

/** Where an element ends, counting those of its name inside it. */
const endOfElement = (text: string, name: string, from: number): number | undefined => {
  const tags = new RegExp(`<(/?)${name}(?:\\s[^<>]{0,500})?>`, 'gi')
  let depth = 1
  for (const tag of text.slice(from, from + 20_000).matchAll(tags)) {
    depth += tag[1] ? -1 : 1
    if (depth === 0) return from + tag.index + tag[0].length
  }
  return undefined
}

/** A text without its hidden elements, and with all its line breaks. One that is never closed takes its paragraph with it. */
export const withoutHiddenHtml = (text: string): string => {
  if (!text.includes('<')) return text
  let [result, at] = ['', 0]
  for (const { 0: tag, 2: styled, 3: silent, index } of text.matchAll(CODE_OR_HIDDEN)) {
    const name = styled ?? silent
    if (!name || index < at) continue
    const after = index + tag.length
    // A bare `<script>` that is never closed is being talked about.
    const end = endOfElement(text, name, after) ?? (styled && after + text.slice(after).search(/\n\s*\n|\n\s*[-*+] |$/))
    if (!end) continue
    result += text.slice(at, index) + text.slice(index, end).replace(/[^\n]/g, '')
    at = end
  }
  return result + text.slice(at)
}
