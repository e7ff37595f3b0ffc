// Links that lead nowhere: a context file that is one, and a fact's link to its source.

import { existsSync, lstatSync, readlinkSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import type { Checkout, Fact } from '@repolore/core'
import { isWithin, relativeToRoot } from '@repolore/core/internal'
import type { Finding } from '@repolore/diagnostics'
import type { ContextFile } from '@repolore/splice'
import { Result } from 'effect'
import { contextPaths } from '../plan/instructions.ts'

/** Whether a fact links to a source that the repository no longer has. */
export const hasDeadLink = ({ link }: Fact, checkout: Checkout): boolean =>
  link !== undefined && !checkout.findPath(link).includes(link)

/** Warns of each fact whose source is gone. The fact itself may well be true. */
export const findDeadSources = ({ path, facts }: ContextFile, checkout: Checkout): Array<Finding> =>
  facts
    .filter((fact) => hasDeadLink(fact, checkout))
    .map(({ line, link }) => ({
      level: 'warning',
      check: 'link',
      path,
      line,
      message: `The fact's source, ${link}, is gone.`,
      remedy: 'A sync offers the fact without its link.',
    }))

const targetOf = (path: string): string | undefined =>
  Result.getOrUndefined(
    Result.try(() => (lstatSync(path).isSymbolicLink() ? resolve(dirname(path), readlinkSync(path)) : undefined)),
  )

/** Warns of each context file that is a link to nothing, or that would be one where letter case counts. */
export const findDanglingFiles = (root: string, checkout: Checkout): Array<Finding> =>
  contextPaths(checkout).flatMap((path): Array<Finding> => {
    const absolute = targetOf(join(root, path))
    if (!absolute || !isWithin(absolute, root)) return []
    const target = relativeToRoot(absolute, root)
    const found = checkout.findPath(target).find((each) => each.toLowerCase() === target.toLowerCase())
    const twin = found === target ? undefined : found
    if (!twin && (existsSync(absolute) || found || checkout.isIgnored(target))) return []
    const message = `It is a link to ${target}, which ${twin ? `is spelt ${twin}` : 'does not exist'}.`
    return [{ level: 'warning', check: 'drift', path, message, remedy: 'Point the link at the file, or delete it.' }]
  })
