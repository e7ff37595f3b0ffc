import { stripInvisible } from '@repolore/redact'
import { joinLabel, splitLabel } from './label.ts'
import { applies, oneOf, type TextRule } from './rule.ts'

/** What Markdown, or an agent's loader, would act on in a word. */
export const MARKUP: ReadonlyArray<TextRule> = [
  { id: 'html', pattern: /<(?!=?$)|&#?\w+;/, matches: ['List<T>', '&amp;'], rejects: ['<', '<=', 'R&D'] },
  {
    id: 'emphasis',
    pattern: /\*|.~|(?:^|[^\p{L}\p{N}])_|_(?:[^\p{L}\p{N}]|$)/u,
    matches: ['*.ts', '~~old', '_private', 'name_'],
    rejects: ['snake_case', '~5'],
  },
  { id: 'escape-or-maths', pattern: /[\\$]/, matches: ['a\\b', '$HOME'], rejects: ['a/b'] },
  { id: 'import', pattern: /(?:^|[^\p{L}\p{N}])@/u, matches: ['@acme/tables'], rejects: ['react@19'] },
  { id: 'link', pattern: /\][([]|[![]\[|\[\^/, matches: ['[a](b)', '[[a]]', '[^1]'], rejects: ['[secret]'] },
  { id: 'template', pattern: /\{[{%]/, matches: ['{{name}}', '{%'], rejects: ['{a}'] },
]
const ANY_MARKUP = new RegExp(oneOf(...MARKUP.map(({ pattern }) => pattern.source)), 'u')

/** What would turn a list item into a heading, a quote, a list, a task or a link definition. */
export const BLOCK_START: TextRule = {
  id: 'block-start',
  pattern: /^(?:[#>+=~|:-]|\d+[.)]$|\[(?![a-z]{2,}\](?!:)))/,
  matches: ['#', '1.', '[x]', '[docs]:'],
  rejects: ['1.5', '[secret]'],
}

/** A word, or a generic type with spaces in its brackets, such as `Record<string, unknown>`. */
const WORD = /[^\s<]{0,80}\w<\w(?:[^<>]|<[^<>]{1,80}>){0,80}>\S*|\S+/g

const inCode = (word: string): string => {
  const [, open = '', core = word, close = ''] = /^([("']*)(.+?)([)"'.,;:?]*)$/.exec(word) ?? []
  const kept = core.includes('(') && close.startsWith(')') ? 1 : 0
  return `${open}\`${core}${close.slice(0, kept)}\`${close.slice(kept)}`
}

const asText = (text: string, isFirst: boolean): string => {
  const parts = text.replace(/`+/g, '`').split('`')
  // A stray backtick would expose every later span to an agent's loader.
  if (parts.length % 2 === 0) parts.push(parts.splice(-2).join(''))
  const safe = parts.map((part, at) => {
    if (at % 2 === 1) return part.trim() ? `\`${part.trim()}\`` : part
    return part.replace(WORD, (word, offset) =>
      ANY_MARKUP.test(word) || (isFirst && at === 0 && offset === 0 && applies(BLOCK_START, word))
        ? inCode(word)
        : word,
    )
  })
  const line = safe.join('').replaceAll('``', '').replace(/ {2,}/g, ' ').trim()
  // Taking a stray backtick away may have brought another word to the start.
  return isFirst ? line.replace(/^[^\s`]+(?!\S)/, (word) => (applies(BLOCK_START, word) ? inCode(word) : word)) : line
}

/**
 * Makes any text one line that stays text in a context file. Markup is wrapped in backticks, not escaped: agents read
 * the source, and Prettier leaves code spans alone.
 */
export const toLine = (text: string): string => {
  const { label, body } = splitLabel(stripInvisible(text.replace(/\s+/g, ' ')).replace(/\s+/g, ' ').trim())
  const safeLabel = label && asText(label, false)
  return joinLabel({ label: safeLabel, body: asText(body, !safeLabel) })
}
