import { counted } from '@repolore/core/internal'
import type { Finding } from '@repolore/diagnostics'
import { Effect } from 'effect'
import type { CommonFlags } from './flags.ts'
import { colours, print, printJson, safe, say, wrap } from './output.ts'
import { EXIT } from './run.ts'

const PAINT = { ok: colours.green, warning: colours.yellow, problem: colours.red }

/** A finding as `path:line: level: message`, which editors and CI logs link, with its remedy under it. */
const showFinding = ({ level, path, line, message, remedy }: Finding): string => {
  const place = path ? `${safe(path)}${line ? `:${line}` : ''}: ` : ''
  return `${place}${PAINT[level](level)}: ${safe(message)}${remedy ? `\n${wrap(safe(remedy), '  ')}` : ''}`
}

/** Prints the findings of an examination and their count, and gives the exit code. */
export const showFindings = Effect.fnUntraced(function* (
  findings: ReadonlyArray<Finding>,
  { json }: CommonFlags,
  more: object = {},
): Effect.fn.Return<number> {
  yield* json ? printJson({ ...more, findings }) : print(...findings.map(showFinding))
  const count = (level: Finding['level']): number => findings.filter((finding) => finding.level === level).length
  say(`${counted(count('problem'), 'problem')}, ${counted(count('warning'), 'warning')}.`)
  return count('problem') > 0 ? EXIT.problemFound : EXIT.ok
})
