// Whether the checkout bears a claim out.

import { posix } from 'node:path'
import { String as Strings } from 'effect'
import { isMissing } from '../verify/stale.ts'
import { isRun } from './claims/commands.ts'
import { matchesAnyFile } from './claims/globs.ts'
import { statedVersion } from './claims/versions.ts'
import { endsIn, tidy } from './layout.ts'
import { hasMember, sourcesNamed } from './members.ts'
import type { Claim, Evidence } from './model.ts'
import { allows, isOpenEnded } from './ranges.ts'

/** The tracked paths that a claim could mean, in any letter case. */
export const pathsMeantBy = ({ name, base }: Claim, { layout }: Evidence): Array<string> => {
  const wanted = tidy(name).toLowerCase()
  const isMeant = (path: string): boolean => (base === undefined ? endsIn(path, wanted) : path === wanted)
  return layout.named(posix.basename(wanted)).filter((path) => isMeant(path.toLowerCase()))
}

const isInCode = (word: string, checkout: Evidence['checkout']): boolean =>
  checkout.findIdentifier(word).length > 0 && !checkout.isOnlyInProse?.(word)

/** A command finds its script from the folder that it is run in, and not by an ending. */
const isRunInPlace = (claim: Claim): boolean =>
  isRun(claim) && ![...claim.line.codeAbove, claim.line.text].some((text) => /\bcd /.test(text))

const hasPath = (claim: Claim, { layout }: Evidence): boolean => {
  const { name, base } = claim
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
    (!isRunInPlace(claim) && layout.named(posix.basename(path)).some((found) => endsIn(found, path))) ||
    spellings.some((found) => endsIn(found, module))
  )
}

const hasVersion = (claim: Claim, { ranges }: Evidence): boolean => {
  const { name } = claim
  const { version, isLeast } = statedVersion(claim)
  // "Node 18+" is contradicted by a higher minimum, and not by an image that happens to run Node 22.
  if (isLeast && !ranges(name).some((range) => isOpenEnded(name, range))) return true
  // Go fetches the toolchain that go.mod asks for, so an older one is enough to start with.
  if (isLeast && name === 'go') return true
  return ranges(name).some((range) => allows(name, range, version))
}

/** A file that passes on all the names of another may hold any. */
const PASSES_ALL_ON = /^export \* from|import \*$|^pub use .*\*;/m

const hasSymbol = ({ name, at, form, holders }: Claim, { checkout, layout, read }: Evidence): boolean => {
  // Prose writes the package `typedoc` as TypeDoc.
  if (form === 'word' && /^[A-Z]/.test(name) && isInCode(name.toLowerCase(), checkout)) return true
  // A file that is too large to be read gives no text.
  const mayHold = (source: string): boolean => source === '' || source.includes(name) || PASSES_ALL_ON.test(source)
  // A module or a test suite goes by its file's name, as `rowsReader` does for `rowsReader.test.ts`.
  const namesFile = (): boolean => layout.files.some((file) => posix.basename(file).startsWith(`${name}.`))
  if (holders) return holders.map(read).some(mayHold)
  return !isMissing({ kind: 'symbol', name, at }, checkout) || namesFile()
}

/** Parsers derive `--dry-run` from `dry_run`, `dryRun` or `DryRun`, and a subcommand from the name of its file. */
const hasArgument = ({ name }: Claim, { checkout, layout }: Evidence): boolean => {
  const camel = name.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase())
  const snake = name.replaceAll('-', '_')
  return [name, snake, snake.toUpperCase(), camel, Strings.capitalize(camel)].some(
    (spelling) => isInCode(spelling, checkout) || layout.named(spelling).length > 0,
  )
}

const TESTS: Readonly<Record<Claim['kind'], (claim: Claim, evidence: Evidence) => boolean>> = {
  path: hasPath,
  symbol: hasSymbol,
  script: ({ name, written, base }, { checkout, read }) => {
    // A package manager runs a dependency's program where it finds no script.
    if (checkout.dependencies.has(name) && !/^(?:npm|make|just) /.test(written)) return true
    const isInFolder = base === undefined || read(posix.join(base, 'package.json')).includes(`"${name}"`)
    return checkout.hasScript(name) && isInFolder
  },
  // The code may name a package in a comment on why it left. A name with hyphens can be searched for, so it is, later.
  dependency: ({ name }, { checkout }) =>
    checkout.dependencies.has(name) || (!name.includes('-') && isInCode(name, checkout)),
  version: hasVersion,
  member: hasMember,
  program: (_, evidence) => {
    const manifests = sourcesNamed(/^package\.json$/, evidence)
    return manifests.length === 0 || manifests.some((source) => source.includes('"bin"'))
  },
  argument: hasArgument,
  glob: ({ name }, evidence) => matchesAnyFile(name, evidence, 'root'),
}

/** Whether the checkout has what a claim names. What a sparse checkout leaves out may hold anything but a path. */
export const holds = (claim: Claim, evidence: Evidence): boolean => {
  const needsText = claim.kind !== 'path' && claim.kind !== 'glob'
  return (needsText && Boolean(evidence.checkout.unseen?.size)) || TESTS[claim.kind](claim, evidence)
}
