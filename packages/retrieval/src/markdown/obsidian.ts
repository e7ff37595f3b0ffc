import { blank, blankLines, replaceOutsideCode } from '@repolore/markdown/internal'
import { outlineOf } from './outline.ts'

// Obsidian's additions to Markdown, which agents and other editors use too. Every line keeps its number.

/** `%%time` and `100%%` are no comments. One that opens on a line of its own may run to the end. */
const COMMENT =
  /^%%[ \t]*\n[\s\S]*?(?:%%|$(?![\s\S]))|(?<![\d%])%%(?!(?:time(?:it)?|bash|capture|writefile|sql)\b)[\s\S]{0,20000}?%%(?![a-z])/
const STRUCK = /(?<!~)~~(?=[^\s~])(?:(?!\n\n)[\s\S]){1,5000}?~~|<(?:del|s|strike)>[\s\S]{0,5000}?<\/(?:del|s|strike)>/
const WIKI_LINK = /!?\[\[[^\s[\]][^[\]\n]{0,300}\]\]/
const CALLOUT = /(?<=^[> ]{1,9})\[![\w-]+\][+-]? ?/
const HIGHLIGHT = /(?<=^|[ (])==[^\s=][^=\n]{0,500}(?<=\S)==(?![\w=])/
const TAG =
  /(?<=^|[ \t])#(?![\da-fA-F]{3,8}\b|(?:include|define|if|ifdef|ifndef|pragma|region)\b)\p{L}[\p{L}\p{N}_/-]*/u
const BLOCK_ID = / \^[a-z\d-]{4,}$/
const SYNTAX = new RegExp(
  [COMMENT, STRUCK, WIKI_LINK, CALLOUT, HIGHLIGHT, TAG, BLOCK_ID].map(({ source }) => source).join('|'),
  'gmu',
)
const ONLY_TAGS = /^(?:[ \t]+#\p{L}[\p{L}\p{N}_/-]*)*[ \t]*(?:\^[a-z\d-]+)?(?:\n|$)/u

const linkText = (link: string): string => {
  const [target = '', label] = link.slice(2, -2).split(/\\?\|/)
  const name =
    label ??
    target
      .replace(/(?<=.)#.*|^#/, '')
      .split('/')
      .at(-1) ??
    ''
  // A link to a person stays a link, by which the privacy filters know it.
  return /(?:^|\/)(?:people|persons?|personas)\//i.test(target) ? `[${name}](persons/linked)` : name
}

const withoutStruckSections = (text: string): string => {
  const sections = text.includes('~~') ? outlineOf(text).sections : []
  const struck = sections.filter(({ heading }) => heading.text.startsWith('~~'))
  return blankLines(
    text,
    struck.map(({ heading, endLine }) => ({ line: heading.line, endLine })),
  )
}

/** A note as plain Markdown. Comments, struck-out text and the sections of struck-out headings are gone. */
export const withoutObsidian = (given: string): string => {
  const text = withoutStruckSections(given)
  return replaceOutsideCode(text, SYNTAX, (match, at) => {
    if (match.startsWith('[[')) return linkText(match)
    if (match.startsWith('==')) return match.slice(2, -2)
    if (!match.startsWith('#')) return blank(match)
    // A tag in a sentence may be a selector or a channel, so only those after the sentence go.
    const isTrailing = ONLY_TAGS.test(text.slice(at + match.length, at + 500))
    return isTrailing && /(?:^|[\n.!?)]|#\S+)[ \t]*$/.test(text.slice(Math.max(0, at - 60), at)) ? '' : match
  })
}
