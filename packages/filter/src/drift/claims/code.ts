// Reads the lines of a fence.

import { mentionsIn } from '@repolore/text/internal'
import type { ClaimLine } from '../lines.ts'
import type { Claim, Evidence } from '../model.ts'
import { commandClaims } from './commands.ts'
import { impliedPathClaims } from './implied-paths.ts'
import { treeClaims } from './tree.ts'
import { versionsIn } from './versions.ts'

const SHELL = /^(?:|(?:ba|z|fi)?sh|shell|console|powershell|pwsh|ps1|cmd|bat)$/
const BETWEEN_NAMES = /&&|[;|#]|::|["'`]|\s\/\/\s/

const claimsInLine = (line: ClaimLine, evidence: Evidence): Array<Claim> => {
  const { text, language } = line
  const command = SHELL.test(language) ? text.replace(/(?:^|\s)#.*/, '') : ''
  // With a word before it, a command is read for its paths and symbols, and not as a script.
  const mentions = text.split(BETWEEN_NAMES).flatMap((part) => mentionsIn(`\`_ ${part.trim()}\``))
  const named = mentions.map(({ kind, name }): Claim => {
    const at = text.indexOf(name)
    return { kind, name, written: name, at, line, form: language && at < command.length ? 'command' : 'code' }
  })
  const imported = /^py(?:thon)?$/.test(language) ? impliedPathClaims(text, 0, line, evidence.layout) : []
  // Any other workflow may be one for the project's users to copy.
  const isOurStep = text.includes('uses:') && line.leads.some((lead) => lead.includes('.github/workflows/'))
  const actions = isOurStep ? versionsIn(line, evidence) : []
  return [...commandClaims(command, 0, line, evidence), ...imported, ...named, ...actions]
}

/** What the lines of one fence name. An entry of a tree counts by its full path only. */
export const codeClaims = (lines: ReadonlyArray<ClaimLine>, file: string, evidence: Evidence): Array<Claim> => {
  const entries = treeClaims(lines, file, evidence)
  const drawn = new Set(entries.map(({ line, written }) => `${line.number} ${written}`))
  const others = lines.flatMap((line) => claimsInLine(line, evidence))
  return [...entries, ...others.filter(({ line, written }) => !drawn.has(`${line.number} ${written}`))]
}
