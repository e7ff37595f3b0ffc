/** The feature that every statement has. */
export const BASE = 'is a statement'

/** What each feature adds to some log-odds. */
export type WeightLookup = Pick<ReadonlyMap<string, number>, 'get'>

/** The sum of some features' weights. */
export const sumOf = (features: ReadonlyArray<string>, weights: WeightLookup): number =>
  features.reduce((sum, feature) => sum + (weights.get(feature) ?? 0), weights.get(BASE) ?? 0)

/** Gives the columns, counted from 1, of a fitted table whose lines are `id|weight|…`, in hundredths. It is parsed on first use. */
export const weightTable = (table: string): ((column: number) => WeightLookup) => {
  let rows: Map<string | undefined, ReadonlyArray<string>> | undefined
  const parse = (row: string): [string | undefined, Array<string>] => {
    const cells = row.split('|')
    return [cells[0], cells]
  }
  return (column) => ({
    get: (feature) => {
      rows ??= new Map(table.split('\n').map(parse))
      const cell = rows.get(feature)?.[column]
      return cell ? Number(cell) / 100 : undefined
    },
  })
}
