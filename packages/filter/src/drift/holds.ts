// Whether the checkout bears a claim out.

import { posix } from 'node:path'
import { isMissing } from '../verify/stale.ts'
import { matchesAnyFile } from './claims/globs.ts'
import { statedMajor } from './claims/packages.ts'
import { endsIn, tidy } from './layout.ts'
import type { Claim, Evidence } from './model.ts'

/** A range that allows one major version only. */
const ONE_MAJOR = /^[~^=]?([1-9]\d*)(?:\.[\w.*-]+)?$/

/** The major versions that the manifests ask for, unless one of them leaves it open. */
export const majorsOf = (name: string, { ranges }: Evidence): Array<string> | undefined => {
  const majors = (ranges.get(name) ?? []).map((range) => ONE_MAJOR.exec(range)?.[1])
  return majors.every((major) => major !== undefined) ? [...new Set(majors)] : undefined
}

/** The tracked paths that a claim could mean, in any letter case. */
export const pathsMeantBy = ({ name, base }: Claim, { layout }: Evidence): Array<string> => {
  const wanted = tidy(name).toLowerCase()
  const isMeant = (path: string): boolean => (base === undefined ? endsIn(path, wanted) : path === wanted)
  return layout.named(posix.basename(wanted)).filter((path) => isMeant(path.toLowerCase()))
}

const hasPath = ({ name, base }: Claim, { layout }: Evidence): boolean => {
  const path = tidy(name)
  // An import leaves out a module's extension, and TypeScript's gives the one that the file will have.
  const module = path.replace(/\.[cm]?jsx?$/, '')
  const spellings = layout.named(posix.basename(module)).flatMap((found) => {
    const isModule = module === path ? !posix.extname(path) : /\.[cm]?tsx?$/.test(found)
    return isModule ? found.replace(/\.\w+$/, '') : []
  })
  if (layout.has(path)) return true
  if (base !== undefined) return spellings.includes(module) && module === path
  return (
    layout.named(posix.basename(path)).some((found) => endsIn(found, path)) ||
    spellings.some((found) => endsIn(found, module))
  )
}

const TESTS: Readonly<Record<Claim['kind'], (claim: Claim, evidence: Evidence) => boolean>> = {
  path: hasPath,
  symbol: ({ name, at }, { checkout }) => !isMissing({ kind: 'symbol', name, at }, checkout),
  // A package manager runs a dependency's program where it finds no script.
  script: ({ name, written }, { checkout }) =>
    checkout.hasScript(name) || (checkout.dependencies.has(name) && !/^(?:npm|make|just) /.test(written)),
  dependency: ({ name }, { checkout }) =>
    checkout.dependencies.has(name) || (checkout.findIdentifier(name).length > 0 && !checkout.isOnlyInProse?.(name)),
  version: (claim, evidence) => majorsOf(claim.name, evidence)?.includes(statedMajor(claim)) ?? true,
  glob: ({ name }, evidence) => matchesAnyFile(name, evidence, 'root'),
}

/** Whether the checkout has what a claim names. What a sparse checkout leaves out may hold anything but a path. */
export const holds = (claim: Claim, evidence: Evidence): boolean => {
  const needsText = claim.kind !== 'path' && claim.kind !== 'glob'
  return (needsText && Boolean(evidence.checkout.unseen?.size)) || TESTS[claim.kind](claim, evidence)
}
