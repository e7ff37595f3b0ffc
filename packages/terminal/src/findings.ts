import { counted } from '@repolore/core/internal'
import type { Finding } from '@repolore/diagnostics'
import { Effect } from 'effect'
import type { CommonFlags } from './flags.ts'
import { colours, print, printJson, safe, safeLine, say } from './output.ts'
import { EXIT } from './run.ts'
import { wrap } from './wrap.ts'

const PAINT = { ok: colours.green, warning: colours.yellow, problem: colours.red }

const placeOf = ({ path, line }: Pick<Finding, 'path' | 'line'>): string =>
  path ? `${safeLine(path)}${line ? `:${line}` : ''}: ` : ''

/** A finding as `path:line: level: message`, which editors and CI logs link, with its remedy under it. */
const showFinding = ({ level, path, line, message, remedy }: Finding): string => {
  return `${placeOf({ path, line })}${PAINT[level](level)}: ${safeLine(message)}${remedy ? `\n${wrap(safeLine(remedy), '  ')}` : ''}`
}

/** A finding as a workflow command of GitHub Actions, escaped as its toolkit does. */
const asAnnotation = ({ level, check, path, line, message, remedy = '' }: Finding): string => {
  const escaped = (text: string, special: RegExp): string => safe(text).replace(special, encodeURIComponent)
  const properties = Object.entries({ file: path, line, title: `repolore ${check}` }).flatMap(([key, value]) =>
    value === undefined ? [] : `${key}=${escaped(String(value), /[%\r\n:,]/g)}`,
  )
  const kind = { ok: 'notice', warning: 'warning', problem: 'error' }[level]
  // GitHub shows only ten annotations of a step on their lines. The log has the rest, but only their messages.
  const text = `${placeOf({ path, line })}${message} ${remedy}`.trim()
  return `::${kind} ${properties.join()}::${escaped(text, /[%\r\n]/g)}`
}

/** Prints the findings of an examination and their count, and gives the exit code. */
export const showFindings = Effect.fnUntraced(function* (
  findings: ReadonlyArray<Finding>,
  { json, format }: CommonFlags & { readonly format?: string },
  more: object = {},
): Effect.fn.Return<number> {
  yield* json
    ? printJson({ ...more, findings })
    : print(...findings.map(format === 'github' ? asAnnotation : showFinding))
  const count = (level: Finding['level']): number => findings.filter((finding) => finding.level === level).length
  say(`${counted(count('problem'), 'problem')}, ${counted(count('warning'), 'warning')}.`)
  return count('problem') > 0 ? EXIT.problemFound : EXIT.ok
})
