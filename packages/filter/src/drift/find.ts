// Finds drift in two steps, between which the caller asks history about the suspects.

import { posix } from 'node:path'
import { splitLines } from '@repolore/markdown/internal'
import { fixedPartOf } from './claims/globs.ts'
import { readClaims } from './claims/read.ts'
import { ELSEWHERE } from './excuses/elsewhere.ts'
import { type Excuse, isExcused } from './excuses/excuse.ts'
import { MADE_UP } from './excuses/made-up.ts'
import { NO_CLAIM } from './excuses/no-claim.ts'
import { holds } from './holds.ts'
import { COMMAND_KINDS } from './kinds/commands.ts'
import { GLOB_KINDS } from './kinds/globs.ts'
import type { DriftKind } from './kinds/kind.ts'
import { NAME_KINDS } from './kinds/names.ts'
import { PACKAGE_KINDS } from './kinds/packages.ts'
import { PATH_KINDS } from './kinds/paths.ts'
import { tidy } from './layout.ts'
import { inTrueListings } from './listings.ts'
import type { Case, Claim, Evidence, HandWritten, Past, Suspect } from './model.ts'
import { type Respelling, respell } from './rewrite.ts'
import { sentenceAround } from './sentence.ts'
import { silenceTester } from './silence.ts'

/** Every kind of finding. The first that fits a claim decides. */
export const DRIFT_KINDS: ReadonlyArray<DriftKind> = [
  ...PATH_KINDS,
  ...NAME_KINDS,
  ...PACKAGE_KINDS,
  ...COMMAND_KINDS,
  ...GLOB_KINDS,
]
/** Every reason to pass a name over. */
export const EXCUSES_OF_DRIFT: ReadonlyArray<Excuse<Case>> = [...NO_CLAIM, ...ELSEWHERE, ...MADE_UP]

const DOCUMENT = /\.(?:md[cx]?|rst|adoc|txt)$/i
const COMMENT = /^\s*(?:\/[/*]|[#*] )/

/** One name in a hand-written line that is wrong. */
export interface Drift {
  /** The id of its kind. */
  readonly kind: string
  readonly path: string
  readonly line: number
  readonly message: string
  readonly respelling: Respelling | undefined
}

/** The claims of a context file that the checkout does not bear out, and that their lines do not take back. */
export const findSuspects = (file: HandWritten, evidence: Evidence): Array<Suspect> => {
  const isSilenced = silenceTester(file.text)
  const claims = readClaims(file, evidence)
  const missing = claims.filter((claim) => !isSilenced(claim.line) && !holds(claim, evidence))
  const listed = inTrueListings(claims, new Set(missing))
  return missing
    .map((claim) => ({ ...claim, ...sentenceAround(claim), file, isMeantAsOurs: listed.has(claim) }))
    .filter((suspect) => !isExcused(NO_CLAIM, suspect, evidence) && !isExcused(ELSEWHERE, suspect, evidence))
}

/** What history is to be asked about a claim, if anything. */
export const questionAbout = ({
  kind,
  name,
  base,
}: Claim): { kind: 'path' | 'symbol' | 'script' | 'dependency'; name: string } | undefined => {
  if (kind === 'glob') return fixedPartOf(name) ? { kind: 'path', name: fixedPartOf(name) } : undefined
  // History is searched for the name in the whole repository, and this one is only missing from one package.
  if (kind === 'script' && base !== undefined) return undefined
  return kind === 'path' || kind === 'symbol' || kind === 'script' || kind === 'dependency' ? { kind, name } : undefined
}

/** How code would spell a package, or a path that it makes or reads: whole, or its last part as a string. */
const spellingsOf = ({ kind, name, form }: Claim, { layout }: Evidence): Array<string> => {
  if (kind === 'dependency' && name.includes('-')) return [name]
  if (kind !== 'path') return []
  const path = tidy(name)
  const strings = [`"${posix.basename(path)}"`, `'${posix.basename(path)}'`]
  if (!/[./]/.test(path)) return strings
  // A folder deep in a tree is named for a part of the program, and the code has that word for other reasons.
  // So it has where a folder of that name is tracked in another place.
  const isPartOfProgram = name.endsWith('/') && (form === 'tree' || layout.named(posix.basename(path)).length > 0)
  return isPartOfProgram ? [path] : [path, ...strings]
}

const driftOf = (subject: Case, evidence: Evidence): Array<Drift> => {
  for (const { id, of, examine, isProof } of DRIFT_KINDS) {
    const fault = of === subject.kind ? examine(subject, evidence) : undefined
    if (!fault) continue
    const { message, newName } = fault
    const { name, written, line, file } = subject
    // A line that has the new name too knows of both.
    const knowsBoth = newName !== undefined && line.text.includes(newName) && !name.includes(newName)
    if (knowsBoth || (!isProof && isExcused(MADE_UP, subject, evidence))) return []
    const to = newName && respell(subject, newName)
    const respelling = to ? { from: written, to } : undefined
    return [{ kind: id, path: file.path, line: line.number, message, respelling }]
  }
  return []
}

/** The suspects that are surely wrong, given how those left that the repository once had. */
export const confirmDrift = (
  suspects: ReadonlyArray<Suspect>,
  pasts: ReadonlyMap<Suspect, Past>,
  evidence: Evidence,
): Array<Drift> => {
  const driftWith = (suspect: Suspect, isSpeltInCode: boolean): Array<Drift> =>
    driftOf({ ...suspect, past: pasts.get(suspect), isSpeltInCode }, evidence)
  // Searching the code reads all of it, so only names for which that decides are looked for.
  const open = suspects.filter((suspect) => driftWith(suspect, false).length > driftWith(suspect, true).length)
  const holders = evidence.checkout.findText?.(open.flatMap((suspect) => spellingsOf(suspect, evidence)))
  const isOutsideComments = (text: string, path: string): boolean =>
    splitLines(evidence.read(path)).some((line) => line.includes(text) && !COMMENT.test(line))
  const isSpelt = (text: string): boolean =>
    holders?.get(text)?.some((path) => !DOCUMENT.test(path) && isOutsideComments(text, path)) ?? false
  const found = new Map(suspects.map((each) => [each, driftWith(each, spellingsOf(each, evidence).some(isSpelt))]))
  // A line that places a symbol in one of our files shows that it is meant as ours on the other lines too.
  const misplaced = suspects.filter((each) => found.get(each)?.[0]?.kind === 'symbol-not-in-its-file')
  return [...found].flatMap(([suspect, drift]) => {
    const isOurs = misplaced.some(({ name, file }) => name === suspect.name && file === suspect.file)
    return drift.length === 0 && isOurs ? driftWith({ ...suspect, isMeantAsOurs: true }, false) : drift
  })
}
