/** The median of some runs, in milliseconds. */
export const medianTime = async (runs: number, work: () => unknown): Promise<number> => {
  const times: Array<number> = []
  for (let run = 0; run < runs; run++) {
    const start = performance.now()
    await work()
    times.push(performance.now() - start)
  }
  return times.sort((a, b) => a - b)[runs >> 1] ?? 0
}

/** Prints a figure beside its target. A miss makes the run exit with 1. */
export const report = (name: string, figure: number, target: { most: number } | { least: number }, note = ''): void => {
  const holds = 'most' in target ? figure <= target.most : figure >= target.least
  const bound = 'most' in target ? `at most ${target.most}` : `at least ${target.least}`
  const shown = figure >= 100 ? figure.toFixed(0) : figure.toPrecision(3)
  console.log(`${holds ? 'ok    ' : 'MISSED'} ${name}: ${shown} (${bound})${note && `  ${note}`}`)
  if (!holds) process.exitCode = 1
}
