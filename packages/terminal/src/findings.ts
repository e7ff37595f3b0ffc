import type { Finding } from '@repolore/diagnostics'
import { colours, safe, wrap } from './output.ts'
import { EXIT } from './run.ts'

const PAINT = { ok: colours.green, warning: colours.yellow, problem: colours.red }

/** A finding as `path:line: level: message`, which editors and CI logs link, with its remedy under it. */
export const showFinding = ({ level, path, line, message, remedy }: Finding): string => {
  const place = path ? `${safe(path)}${line ? `:${line}` : ''}: ` : ''
  return `${place}${PAINT[level](level)}: ${safe(message)}${remedy ? `\n${wrap(safe(remedy), '  ')}` : ''}`
}

/** The exit code for some findings. Warnings do not fail. */
export const exitFor = (findings: ReadonlyArray<Finding>): number =>
  findings.some(({ level }) => level === 'problem') ? EXIT.problemFound : EXIT.ok
