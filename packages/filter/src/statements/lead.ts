// What leads a statement in: a tick, and a label.

import type { Prose } from '@repolore/markdown/internal'
import { stripInvisible } from '@repolore/redact'
import type { Labelled } from '@repolore/text/internal'

const PLAIN_LABEL = /^(\p{Lu}[\p{L}\p{N}'’/&-]*(?: [\p{L}\p{N}'’/&-]+){0,4}):(?: (.+)|$)/u
/** A cross is no ornament: it marks what not to do. */
const TICK = /^(?:\[[ xX]\]|(?![❌🚫⛔✖❎])[\p{ExtPict}✓✔]\ufe0f?) */u
const BOLD_LABEL = String.raw`(?:\p{ExtPict}\ufe0f? ?)?\*\*[^*\n]{1,60}(?::\*\*|\*\* ?:)`
const LESSON_LABEL = '(?:why(?: it matters)?|how to apply|problem|symptom|(?:root )?cause|fix|solution|rule|lesson):'

/** A line that opens with a label or a mark of its own, as in `**Cause:** …` under `**Problem:** …`. */
export const OWN_LINE: RegExp = new RegExp(String.raw`^[ \t>]*(?:${BOLD_LABEL}|\p{ExtPict}|${LESSON_LABEL})`, 'iu')

/** A text on one line, without invisible characters. */
export const tidy = (text: string): string => stripInvisible(text.replace(/\s+/g, ' ')).replace(/ +/g, ' ').trim()

/**
 * Parts a statement's tidy text, whose first paragraph is given, into label and body. Pieces puts the colon inside or
 * outside the bold, people leave the bold out, and a parent may be a label alone.
 */
export const splitLead = (ticked: string, { inlines }: Prose): Labelled => {
  const text = ticked.replace(TICK, '')
  const first = inlines.find((inline) => inline.kind !== 'words' || inline.text.replace(TICK, '') !== '')
  const bold = first?.kind === 'bold' ? tidy(first.text) : ''
  const rest = text.slice(bold.length)
  if (bold && text.startsWith(bold) && (/[:：]$/.test(bold) || /^ ?(?:[:：]|[—–-] |$)/.test(rest)))
    return { label: bold.replace(/ ?[:：]$/, '').replaceAll('*', ''), body: rest.replace(/^ ?(?:[:：]|[—–-] )? ?/, '') }
  const [, label, body = ''] = (text.includes(':') && PLAIN_LABEL.exec(text)) || []
  return label ? { label, body } : { label: undefined, body: text }
}
