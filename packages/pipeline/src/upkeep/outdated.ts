import type { Checkout, Fact, Filter } from '@repolore/core'
import type { Candidate } from '@repolore/core/internal'
import { dropping, missingMentions } from '@repolore/filter/internal'
import type { Repository } from '@repolore/repository'
import { describeDeparture, findDepartures } from '@repolore/repository/internal'
import type { ContextFile } from '@repolore/splice'
import { type Mention, toLine } from '@repolore/text/internal'
import { Effect, RegExp as RegExps } from 'effect'

/** Why a fact no longer holds, and its text with the new names if git shows one for all that is gone. */
export interface Outdated {
  readonly reason: string
  readonly mended: string | undefined
}

/** What stands before a name of each kind, so that neither prose nor a longer name is changed. */
const BEFORE = {
  path: '(?<![\\w$./-])',
  symbol: '(?<![\\w$/-])',
  script: '(?<=`(?:\\w+ run(?:-script)?|pnpm|yarn|make|just) )',
}

const withNewName = (text: string, { kind, name }: Pick<Mention, 'kind' | 'name'>, renamed = name): string =>
  text.replace(
    new RegExp(
      `${BEFORE[kind]}${RegExps.escape(name)}(?![\\w$-]|[/:][a-z_]${kind === 'symbol' ? '' : '|\\.\\w'})`,
      'g',
    ),
    () => renamed,
  )

/** Finds the facts that name a path, script or symbol which the repository once had. */
export const findOutdated = Effect.fnUntraced(function* (
  files: ReadonlyArray<ContextFile>,
  repository: Repository,
  checkout: Checkout,
): Effect.fn.Return<Map<Fact, Outdated>> {
  const sought = files.flatMap(({ facts, path: file }) =>
    facts.flatMap((fact) =>
      missingMentions(fact.text, checkout).flatMap(({ kind, name, spaced }) =>
        [name, spaced ?? []].flat().map((each) => ({ kind, name: each, file, date: fact.date, fact })),
      ),
    ),
  )
  const departures = [...(yield* findDepartures(repository, sought, checkout))]
  return new Map(
    [...new Set(departures.map(([{ fact }]) => fact))].map((fact) => {
      const all = departures.filter(([thing]) => thing.fact === fact)
      // A path with spaces stands for its last word.
      const own = all.filter(([{ name }]) => !all.some(([other]) => other.name.endsWith(` ${name}`)))
      const mended = own.reduce((text, [thing, { renamedTo }]) => withNewName(text, thing, renamedTo), fact.text)
      const reasons = own.map(([{ name }, departure]) => `${name} is gone. It was ${describeDeparture(departure)}`)
      const isMended =
        own.every(([, { renamedTo }]) => renamedTo && !/[`\p{C}]/u.test(renamedTo)) && mended !== fact.text
      return [fact, { reason: [...new Set(reasons)].join('. '), mended: isMended ? toLine(mended) : undefined }]
    }),
  )
})

/** Drops the statements which the checkout gave the benefit of the doubt, where history shows that a name has left. */
export const departedFilter = Effect.fnUntraced(function* (
  statements: ReadonlyArray<Candidate>,
  repository: Repository,
  checkout: Checkout,
): Effect.fn.Return<Filter<Candidate>> {
  const sought = statements.flatMap(({ text, date }) =>
    missingMentions(text, checkout).map(({ kind, name }) => ({ kind, name, date, text })),
  )
  const departures = [...(yield* findDepartures(repository, sought, checkout))]
  const reasons = new Map(
    departures.map(([{ name, text }, departure]) => [text, `${name} was ${describeDeparture(departure)}`]),
  )
  return dropping('stale', ({ text }) => reasons.get(text))
})
