// Reads the patterns that say for which files a rule is loaded.

import { ruleFolderOf } from '@repolore/core/internal'
import { parseFrontMatter, splitLines, textField } from '@repolore/markdown/internal'
import { Predicate } from 'effect'
import picomatch from 'picomatch'
import { bareLine } from '../lines.ts'
import type { Claim, Evidence, HandWritten } from '../model.ts'

/** Cursor's and Windsurf's key, Claude Code's and Cline's, and Copilot's. */
const KEYS = ['globs', 'paths', 'applyto']
/** One pattern of a list, in which a comma between braces parts nothing. */
const PATTERN = /(?:\{[^{}]*\}|[^,{}])+/g
const LONGEST = 300

/** The patterns of a rule file. A rule that always applies has none that count. */
export const globsOf = ({ path, text }: HandWritten): Array<string> => {
  if (!ruleFolderOf(path)) return []
  const { fields } = parseFrontMatter(text)
  if (textField(fields, 'alwaysapply') === 'true' || textField(fields, 'trigger') === 'always_on') return []
  return KEYS.flatMap((key) => fields.get(key))
    .filter(Predicate.isString)
    .flatMap((list) => list.replace(/^\[(.*)\]$/, '$1').match(PATTERN) ?? [])
    .map((glob) => glob.trim().replace(/^["']|["']$/g, ''))
    .filter((glob) => /^[^!#\s]*[*./]\S*$/.test(glob) && !glob.startsWith('!') && glob.length < LONGEST)
}

/** The folders that a pattern starts with, or the whole of it if it has no wildcard. */
export const fixedPartOf = (glob: string): string => picomatch.scan(glob.replace(/^\.?\//, '')).base

/** Whether a pattern matches a tracked file, if it starts from the root or, with `anywhere`, from any folder. */
export const matchesAnyFile = (glob: string, { layout }: Evidence, from: 'root' | 'anywhere'): boolean => {
  const inner = glob.replace(/^\.?\/|\/$/g, '')
  const whole = from === 'root' && inner.includes('/') ? inner : `**/${inner}`
  const isMatch = picomatch([whole, `${whole}/**`], { dot: true })
  return layout.files.some((file) => isMatch(file))
}

/** A rule file's patterns, each on its line. */
export const globClaims = (file: HandWritten): Array<Claim> => {
  const globs = globsOf(file)
  const lines = globs.length > 0 ? splitLines(file.text) : []
  return globs.flatMap((written): Array<Claim> => {
    const index = lines.findIndex((line) => line.includes(written) && !line.startsWith('description'))
    if (index < 0) return []
    const line = bareLine(index + 1, lines[index] ?? '')
    return [{ kind: 'glob', form: 'front-matter', name: written, written, at: line.text.indexOf(written), line }]
  })
}
