import { sentencesOf } from '@repolore/text/internal'
import type { Claim, Sentence } from './model.ts'

/** A character for private use, which marks the name's place while the text is cut up. */
const HERE = '\ue000'

/** Prose with `…` for each code span and each word that holds a path, whose words say nothing about the line. */
export const proseOf = (text: string): string =>
  text
    .replace(/`[^`]*`/g, (span) => (span.includes(HERE) ? `\`${HERE}\`` : '`…`'))
    .replace(/\]\([^)\s]*\)/g, (target) => (target.includes(HERE) ? HERE : ']'))
    .replace(/[\w.@-]{0,80}\/[\w./-]*(?:\.\w+|\/)(?![\w/])/g, '…')
    .replaceAll('**', '')

/** The sentence around a claim. In code, the comment above its line counts as well. */
export const sentenceAround = ({ line, at, written }: Claim): Sentence => {
  const { text, above, below, fence, number } = line
  const start = Math.max(at, text.indexOf(written, at))
  const marked = `${text.slice(0, start)}${HERE}${text.slice(start + written.length)}`
  const previous = fence?.text.split('\n')[number - fence.line - 2] ?? ''
  const comment = /^\s*(?:#|\/\/)/.test(previous) ? previous : ''
  const sentences = fence ? [proseOf(`${comment} ${marked}`)] : sentencesOf(proseOf(`${above} ${marked} ${below}`))
  const [before = '', after = ''] = sentences.find((each) => each.includes(HERE))?.split(HERE) ?? []
  return { before: before.replace(/`$/, ''), after: after.replace(/^`/, '') }
}
