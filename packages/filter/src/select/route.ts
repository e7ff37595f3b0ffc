import { type Checkout, nameFinder, splitWords } from '@repolore/core'
import type { Candidate } from '../candidate.ts'
import { withoutRejected } from '../text/clauses.ts'
import { locate, mentionsIn } from '../text/mentions.ts'
import { isGeneric, numberForms } from '../text/terms.ts'

const VOTES = { path: 3, name: 2, symbol: 2, label: 1.5, word: 1 }
/** A package must have this share of the votes. A fact that points several ways concerns the whole repository. */
const MAJORITY = 0.6

/** Tells the folder of the package that some wordings of a fact point to, or `.` for the root. */
export const createRouter = (checkout: Checkout): ((members: ReadonlyArray<Candidate>) => string) => {
  const isProjectName = nameFinder(checkout.names)
  const packages = checkout.packages.map(({ dir, names }) => ({
    dir,
    find: nameFinder(names.filter((name) => splitWords(name).length > 1 || isProjectName(name).length === 0)),
    isPlain: splitWords(names.at(-1) ?? '').every(isGeneric),
  }))

  return (members) => {
    const votes = new Map<string, number>()
    const vote = (dirs: ReadonlyArray<string>, weight: number): void => {
      for (const dir of dirs) votes.set(dir, (votes.get(dir) ?? 0) + weight / dirs.length)
    }
    // "API" or "web" in a sentence is as often the thing as the package.
    const voteByName = (text: string, weight: number): void => {
      for (const { dir, find, isPlain } of packages)
        if (find(text).length > 0) vote([dir], isPlain ? weight / 4 : weight)
    }
    for (const { prose, labels, parentProse } of members.slice(0, 8)) {
      const affirmed = withoutRejected(prose)
      for (const mention of mentionsIn(`${labels} ${parentProse} ${prose}`)) {
        if (mention.kind === 'script') continue
        const dirs = locate(mention, checkout)
        // Root files such as docs and compose files mention what the packages define.
        vote(
          mention.kind === 'symbol' && dirs.length > 1 ? dirs.filter((dir) => dir !== '.') : dirs,
          VOTES[mention.kind],
        )
      }
      voteByName(affirmed.replace(/`[^`]*[/.][^`]*`/g, ''), VOTES.name)
      voteByName(labels, VOTES.label)
      for (const word of new Set(splitWords(`${labels} ${affirmed.replace(/`[^`]*`/g, '')}`))) {
        const dirs = isGeneric(word) ? [] : [...new Set(numberForms(word).flatMap(checkout.findWord))]
        if (dirs.length === 1) vote(dirs, VOTES.word)
      }
    }
    const total = [...votes.values()].reduce((sum, each) => sum + each, 0)
    return [...votes].find(([, own]) => own >= VOTES.word && own >= MAJORITY * total)?.[0] ?? '.'
  }
}
