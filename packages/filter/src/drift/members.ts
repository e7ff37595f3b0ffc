// Whether a tool's own files declare a name.

import { posix } from 'node:path'
import { RegExp as RegExps } from 'effect'
import type { Claim, Evidence } from './model.ts'

/** The text of each tracked file whose name matches. */
export const sourcesNamed = (fileName: RegExp, { layout, read }: Evidence): Array<string> =>
  layout.files.filter((path) => fileName.test(posix.basename(path))).map(read)

/** The last part of `:app:test` may be a task of the module before it. A module's folder has a build file. */
const hasGradleModule = (name: string, settings: string, { layout }: Evidence): boolean => {
  const builds = [...layout.named('build.gradle'), ...layout.named('build.gradle.kts')]
  const folders = builds.map((path) => posix.basename(posix.dirname(path)))
  return [name, name.replace(/:[^:]+$/, '')].some(
    (module) =>
      folders.includes(module.replace(/.*:/, '')) ||
      new RegExp(`["']:?${RegExps.escape(module.slice(1))}["']`).test(settings),
  )
}

/** Whether a module, a package or a service is declared. Tools also find one by the name of its file or folder. */
export const hasMember = (claim: Claim, evidence: Evidence): boolean => {
  const { name, rule } = claim
  if (evidence.layout.named(name).length > 0) return true
  const sources = rule ? sourcesNamed(rule.declaredIn, evidence) : []
  if (sources.length === 0) return true
  if (name.startsWith(':')) return hasGradleModule(name, sources.join('\n'), evidence)
  const spelt = new RegExp(String.raw`(?<![\w-])${RegExps.escape(name)}(?![\w-])`)
  return sources.some((source) => spelt.test(source))
}
