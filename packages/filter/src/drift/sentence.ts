import { sentencesOf } from '@repolore/text/internal'
import type { ClaimLine } from './lines.ts'
import type { Claim, Sentence } from './model.ts'

/** It marks the name's place while the text is cut up: a capital, since it may start a sentence, and a character for private use. */
const HERE = 'X\ue000'
/** A comment speaks for so many lines of code under it, up to a blank one. */
const REACH = 8

/** Prose with `…` for each code span and each word that holds a path, whose words say nothing about the line. */
export const proseOf = (text: string): string =>
  text
    .replace(/`[^`]*`/g, (span) => (span.includes(HERE) ? `\`${HERE}\`` : '`…`'))
    .replace(/\]\([^)\s]*\)/g, (target) => (target.includes(HERE) ? HERE : ']'))
    .replace(/[\w.@-]{0,80}\/[\w./-]*(?:\.\w+|\/)(?![\w/])/g, '…')
    .replaceAll('**', '')

const commentAbove = ({ codeAbove }: ClaimLine): string => {
  const nearest = codeAbove.slice(-REACH).findLast((text) => /^\s*(?:#|\/\/|$)/.test(text))
  return nearest?.replace('//', '#') ?? ''
}

/** The sentence around a claim. In code, the comment above its line counts as well. */
export const sentenceAround = ({ line, at, written }: Claim): Sentence => {
  const { text, above, below, fence } = line
  const start = Math.max(at, text.indexOf(written, at))
  const marked = `${text.slice(0, start)}${HERE}${text.slice(start + written.length)}`
  const comment = commentAbove(line)
  const sentences = fence ? [proseOf(`${comment} ${marked}`)] : sentencesOf(proseOf(`${above} ${marked} ${below}`))
  const [before = '', after = ''] = sentences.find((each) => each.includes(HERE))?.split(HERE) ?? []
  return { before: before.replace(/`$/, ''), after: after.replace(/^`/, '') }
}
