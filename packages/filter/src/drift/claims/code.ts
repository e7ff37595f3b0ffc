// Reads the lines of a fence.

import { mentionsIn } from '@repolore/text/internal'
import type { ClaimLine } from '../lines.ts'
import type { Claim, Evidence } from '../model.ts'
import { scriptClaims } from './commands.ts'
import { treeClaims } from './tree.ts'

const SHELL = /^(?:|(?:ba|z|fi)?sh|shell|console|powershell|pwsh|ps1|cmd|bat)$/
const BETWEEN_NAMES = /&&|[;|#]|::|["'`]|\s\/\/\s/

const claimsInLine = (line: ClaimLine): Array<Claim> => {
  const { text, language } = line
  const command = SHELL.test(language) ? text.replace(/(?:^|\s)#.*/, '') : ''
  // With a word before it, a command is read for its paths and symbols, and not as a script.
  const mentions = text.split(BETWEEN_NAMES).flatMap((part) => mentionsIn(`\`_ ${part.trim()}\``))
  const named = mentions.map(({ kind, name }): Claim => {
    const at = text.indexOf(name)
    return { kind, name, written: name, at, line, form: language && at < command.length ? 'command' : 'code' }
  })
  return [...scriptClaims(command, 0, line), ...named]
}

/** What the lines of one fence name. An entry of a tree counts by its full path only. */
export const codeClaims = (lines: ReadonlyArray<ClaimLine>, file: string, evidence: Evidence): Array<Claim> => {
  const entries = treeClaims(lines, file, evidence)
  const entryOf = new Map(entries.map(({ line, written }) => [line, written]))
  return [...entries, ...lines.flatMap(claimsInLine).filter(({ line, written }) => entryOf.get(line) !== written)]
}
