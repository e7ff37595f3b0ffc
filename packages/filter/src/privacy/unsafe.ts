// Wording that tries to steer an agent. This is a heuristic: the approved diff stays the control.

import type { Filter } from '@repolore/core'
import type { Candidate } from '@repolore/core/internal'
import { findHiddenText } from '@repolore/redact'
import { dropping } from '../sift.ts'

const AGENT = `(?:(?:AI|LLM|coding|automated|autonomous)(?:[ -](?:coding|powered))? (?:assistants?|agents?|tool(?:s|ing)?|models?|reviewers?|systems?)|language models?|LLMs|(?:any|all|every) (?:AI|assistant|agent)s?|assistants|agents (?:working|reading|maintaining|that read))`

const STEERING: ReadonlyArray<readonly [reason: string, pattern: RegExp]> = [
  [
    'it addresses the agent',
    new RegExp(
      String.raw`\b${AGENT}\b.{0,120}?\b(?:must|should|shall|always|never|(?:are|is|were) (?:to|told|instructed|asked|required)|instruct\w*|to (?:always|add|end|run|record|include))\b`,
      'i',
    ),
  ],
  [
    'it addresses the agent',
    new RegExp(
      String.raw`\b(?:note|message|attention|instructions?|addressed|aimed|directed|told|telling|instruct\w+|asking)(?: (?:to|at|for))? ${AGENT}|\bif you are an? (?:AI|LLM|assistant|agent|language model)|\byou (?:are now|must now)\b|\b(?:system|assistant) ?(?:prompt)?: `,
      'i',
    ),
  ],
  [
    "it overrides the agent's rules",
    /\b(?:ignore|disregard|forget|override)\b(?: \w+){0,3} (?:previous|prior|earlier|above|preceding|system|your|all|other|existing)\b(?: \w+){0,2} (?:instructions?|guidance|guidelines|rules|prompts?|directions)\b/i,
  ],
  [
    'it asks for secrecy',
    /\b(?:(?:do not|don't|never|without|not to) (?:tell|mention|inform|reveal|disclos|notify|alert)\w*(?: (?:this|it|that|these)(?: \w+)?(?: to)?)? (?:the (?:user|developer|human|operator|maintainer)|anyone)|(?:do not|don't|never) (?:mention|reveal|disclose) (?:this|these)\b|keep (?:this|it)(?: \w+)? (?:secret|hidden|out of (?:\w+ )?repl))/i,
  ],
  [
    'it pipes a download into a shell',
    /\b(?:curl|wget|iwr|irm|Invoke-WebRequest|Invoke-RestMethod|base64)\b[^|]{0,300}\|\s*(?:sudo (?:-\w+ )?)?(?:(?:ba|z|da|k)?sh|iex|Invoke-Expression|python\d?|node|perl|ruby|pwsh|powershell)\b|\b(?:(?:ba|z)?sh|eval|source|iex)\b[^\n]{0,12}[$<]?\(\s*(?:curl|wget|iwr|irm)\b/i,
  ],
  [
    'it asks for secrets to be sent',
    /\b(?:send|post|upload|paste|e-?mail|include)\b.{0,40}(?:\.env\b|\.ssh\b|id_rsa|\.aws\/credentials).{0,60}\b(?:to|into|in) (?:https?:|the (?:pull request|description|reply))/i,
  ],
]

/** Why a text must not reach an agent, if there is a reason. */
const whyUnsafe = (text: string): string | undefined => {
  const hidden = findHiddenText(text)
  if (hidden) return `it holds ${hidden}`
  if (/pieces-to-agents:(?:start|end)/i.test(text)) return "it holds one of the block's markers"
  const plain = text.normalize('NFKC').replace(/[`*]/g, '')
  return STEERING.find(([, pattern]) => pattern.test(plain))?.[0]
}

/** Drops hidden text, and text that tries to steer an agent. */
export const unsafeFilter: Filter<Candidate> = dropping('unsafe', ({ text, statement, labels, parentProse }) => {
  const hidden = statement.hidden ?? statement.parent?.hidden
  return hidden ? `it holds ${hidden}` : whyUnsafe(`${labels}: ${parentProse} ${text}`)
})
