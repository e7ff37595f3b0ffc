import { BadOption, type RepoloreError } from '@repolore/core'
import { counted } from '@repolore/core/internal'
import { briefFor, CLOSINGS, CuratorAnswer, inBatches, showPassages } from '@repolore/judge/internal'
import type { Project } from '@repolore/pipeline'
import { inReadingOrder, type OpenShortlist, openCuration, propose } from '@repolore/pipeline/internal'
import { Sources } from '@repolore/retrieval'
import { Effect } from 'effect'
import { decodeArguments, ListArguments } from './arguments.ts'

/** Hosts cut a tool's result at about 10,000 tokens. */
const PAGE_LENGTH = 30_000

/** The brief and the context files come first, in as many pages as they need. */
const pagesOf = (shortlist: OpenShortlist): Array<string> => {
  const passages = inBatches(inReadingOrder(shortlist.passages), PAGE_LENGTH).map(showPassages)
  const brief = briefFor(shortlist)
  if (brief.length + (passages[0]?.length ?? 0) <= PAGE_LENGTH)
    return [`${brief}\n\n${passages[0] ?? 'Memory holds no passage to judge.'}`, ...passages.slice(1)]
  const briefPages = ['']
  for (const line of brief.split('\n'))
    briefPages.push(`${(briefPages.at(-1)?.length ?? 0) + line.length > PAGE_LENGTH ? '' : briefPages.pop()}${line}\n`)
  return [...briefPages, ...passages]
}

/** Answers a call of `list_candidates` or `propose_facts`. Memory and the deny-list are read anew for each. */
export const answerCurator = Effect.fnUntraced(function* (
  tool: string,
  args: unknown,
  reopen: Effect.Effect<Project, RepoloreError>,
): Effect.fn.Return<string, RepoloreError> {
  const open = Effect.flatMap(reopen, (project) =>
    Effect.provide(openCuration(project), Sources.layer(project.user.sources)),
  )
  if (tool === 'list_candidates') {
    const page = (yield* decodeArguments(ListArguments, args)).page ?? 1
    const pages = pagesOf((yield* open).shortlist)
    const next = page < pages.length ? `Call list_candidates with page ${page + 1} before you choose.` : CLOSINGS.call
    if (pages[page - 1]) return `${pages[page - 1]}\n\nThat was page ${page} of ${pages.length}. ${next}`
    return yield* new BadOption({
      message: `There is no page ${page}.`,
      remedy: `Ask for one from 1 to ${pages.length}.`,
    })
  }
  const answer = yield* decodeArguments(CuratorAnswer, args)
  const { facts, removals, refusals } = yield* propose(answer, yield* open)
  return [
    `Saved ${counted(facts, 'fact')} and ${counted(removals, 'removal')}. No file of the repository has changed: tell the user to run \`repolore\` in a terminal, to see the diff and approve it.`,
    ...(refusals.length > 0
      ? [
          'Refused, and not saved. Mend and propose again only what its passages bear out:',
          ...refusals.map((line) => `- ${line}`),
        ]
      : []),
  ].join('\n')
})
