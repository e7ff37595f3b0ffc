import { type Exit, Option, Tracer } from 'effect'

interface Timing {
  count: number
  nanoseconds: bigint
  readonly inner: Map<string, Timing>
}

const newTiming = (): Timing => ({ count: 0, nanoseconds: 0n, inner: new Map() })

const linesOf = ({ inner }: Timing, indent: string): Array<string> =>
  [...inner].flatMap(([name, timing]) => [
    `${String(timing.nanoseconds / 1_000_000n).padStart(7)} ms  ${indent}${name}${timing.count > 1 ? ` (${timing.count} times)` : ''}`,
    ...linesOf(timing, `${indent}  `),
  ])

/** A tracer that adds up the spans by their name and place, and the tree that `--debug` prints from it. */
export const createTimer = (): { tracer: Tracer.Tracer; report: () => string } => {
  const root = newTiming()
  const startUp = Math.round(performance.now())
  const timings = new WeakMap<Tracer.AnySpan, Timing>()

  class TimedSpan extends Tracer.NativeSpan {
    override end(endTime: bigint, exit: Exit.Exit<unknown, unknown>): void {
      super.end(endTime, exit)
      const timing = timings.get(this) ?? root
      timing.count++
      timing.nanoseconds += endTime - this.startTime
    }
  }

  const tracer = Tracer.make({
    span: (options) => {
      const span = new TimedSpan(options)
      const { inner } = (Option.isSome(options.parent) && timings.get(options.parent.value)) || root
      const timing = inner.get(options.name) ?? newTiming()
      inner.set(options.name, timing)
      timings.set(span, timing)
      return span
    },
  })
  const report = (): string =>
    [
      'Where the time went. Some steps overlap.',
      `${String(startUp).padStart(7)} ms  start-up`,
      ...linesOf(root, ''),
    ].join('\n')
  return { tracer, report }
}
