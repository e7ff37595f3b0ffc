import type { Checkout, Memory } from '@repolore/core'
import { type Candidate, nameFinder, ownerOf, splitWords } from '@repolore/core/internal'
import { isGeneric, locate, mentionsIn, numberForms, withoutRejected } from '@repolore/text/internal'

const VOTES = { path: 3, name: 2, symbol: 2, label: 2, title: 1, word: 0.6 }
/** The least that a package needs: one mention, or a word of its own that the rest of the session bears out. */
const QUORUM = 1.3
/** A package must have this share of the votes. A fact that points several ways concerns the whole repository. */
const MAJORITY = 0.55
/** How much a session that dwells on a package multiplies the votes for it. The session casts none of its own. */
const SESSION_BOOST = 2.5
const WORDINGS = 8

type Tally = Map<string, number>

const vote = (tally: Tally, dirs: ReadonlyArray<string>, weight: number): void => {
  for (const dir of dirs) tally.set(dir, (tally.get(dir) ?? 0) + weight / dirs.length)
}
const totalOf = (tally: Tally): number => [...tally.values()].reduce((sum, each) => sum + each, 0)

/** Tells the folder of the package that some wordings of a fact point to, or `.` for the root. */
export const createRouter = (checkout: Checkout): ((members: ReadonlyArray<Candidate>) => string) => {
  const isProjectName = nameFinder(checkout.names)
  const owner = ownerOf(checkout.packages)
  const packages = checkout.packages.map(({ dir, names }) => ({
    dir,
    find: nameFinder(names.filter((name) => splitWords(name).length > 1 || isProjectName(name).length === 0)),
    // "API" or "web" in a sentence is as often the thing as the package.
    share: splitWords(names.at(-1) ?? '').every(isGeneric) ? 0.25 : 1,
  }))

  const voteByName = (tally: Tally, text: string, weight: number): void => {
    for (const { dir, find, share } of packages) if (find(text).length > 0) vote(tally, [dir], weight * share)
  }
  const voteByMention = (tally: Tally, text: string): void => {
    for (const mention of mentionsIn(text)) {
      if (mention.kind === 'script') continue
      const dirs = locate(mention, checkout)
      // Root files such as docs and compose files mention what the packages define.
      vote(
        tally,
        mention.kind === 'symbol' && dirs.length > 1 ? dirs.filter((dir) => dir !== '.') : dirs,
        VOTES[mention.kind],
      )
    }
  }
  const sessions = new Map<Memory, Tally>()
  const sessionOf = (memory: Memory): Tally => {
    const tally: Tally = sessions.get(memory) ?? new Map()
    if (!sessions.has(memory))
      voteByMention(
        tally,
        checkout.roots.reduce((body, root) => body.replaceAll(`${root}/`, ''), memory.body),
      )
    sessions.set(memory, tally)
    return tally
  }

  return (members) => {
    // A curator has read the code, so the files that it names decide alone.
    const named = new Set(members.flatMap(({ memory }) => (memory.citation && memory.files) || []).map(owner))
    if (named.size > 0) return named.size === 1 ? ([...named][0] as string) : '.'
    const tally: Tally = new Map()
    for (const { prose, labels, parentProse, memory } of members.slice(0, WORDINGS)) {
      const own: Tally = new Map()
      const plain = withoutRejected(prose).replace(/`[^`]*[/.][^`]*`/g, '')
      voteByMention(own, `${labels} ${parentProse} ${prose}`)
      for (const file of memory.files ?? []) vote(own, [owner(file)], VOTES.path)
      voteByName(own, plain, VOTES.name)
      voteByName(own, labels, VOTES.label)
      voteByName(own, memory.title, VOTES.title)
      for (const word of new Set(splitWords(`${labels} ${plain}`)))
        if (!isGeneric(word)) vote(own, [...new Set(numberForms(word).flatMap(checkout.findWord))], VOTES.word)
      const session = sessionOf(memory)
      for (const [dir, votes] of own)
        vote(tally, [dir], votes * (1 + (SESSION_BOOST * (session.get(dir) ?? 0)) / (totalOf(session) || 1)))
    }
    return [...tally].find(([, votes]) => votes >= QUORUM && votes >= MAJORITY * totalOf(tally))?.[0] ?? '.'
  }
}
