import { CONDITIONS, type Condition, idOf, type Request, type Trial } from './trials.ts'

const mean = (numbers: ReadonlyArray<number>): string =>
  (numbers.reduce((sum, number) => sum + number, 0) / (numbers.length || 1)).toFixed(1)

/** The counts of some trials, a line each: for each half what the blocks changed, and then which facts were needed. */
export const describeTrials = (requests: ReadonlyArray<Request>, trials: ReadonlyMap<string, Trial>): Array<string> => {
  const trialsOf = (some: ReadonlyArray<Request>, condition: Condition): Array<Trial> =>
    some.flatMap((request) => trials.get(idOf(request, condition)) ?? [])
  const withoutBlock = (some: ReadonlyArray<Request>, hasPassed: boolean): Array<Request> =>
    some.filter((request) => trials.get(idOf(request, 'none'))?.hasPassed === hasPassed)
  const failing = (some: ReadonlyArray<Request>): string =>
    `${withoutBlock(some, false).length} of ${trialsOf(some, 'none').length} fail with no block`

  const reruns = (some: ReadonlyArray<Request>, name: string): Array<string> =>
    CONDITIONS.slice(1).flatMap((condition) => {
      const again = some.filter((request) => trials.has(idOf(request, condition)))
      const [before, after] = [trialsOf(again, 'none'), trialsOf(again, condition)]
      const passed = after.filter(({ hasPassed }) => hasPassed).length
      const files = [before, after].map((each) => mean(each.map(({ opened }) => opened))).join(', then ')
      return after.length > 0
        ? `  ${name}, with "${condition}": ${passed} of ${after.length} pass; files opened ${files}`
        : []
    })

  const halves = ['learn', 'test'].flatMap((half) => {
    const own = requests.filter((request) => request.half === half)
    return [
      `The ${half} half: ${failing(own)}`,
      ...reruns(withoutBlock(own, false), 'those that failed'),
      ...reruns(withoutBlock(own, true), 'those that passed'),
    ]
  })
  const traits = [...new Set(requests.flatMap((request) => request.traits))].sort()
  const byTrait = traits.map((trait) => `${trait}: ${failing(requests.filter((each) => each.traits.includes(trait)))}`)
  return [...halves, '', ...byTrait]
}
