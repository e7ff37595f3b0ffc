// Each rule on the inputs most likely to make it backtrack: the starts of its own examples, repeated or drawn out.
import { builtInRules, createRedactor, type TestedRule } from '@repolore/redact'
import { randomTokensIn } from '@repolore/redact/internal'
import { fillTemplate } from '@repolore/testing'
import { medianTime, report } from './measure.ts'

const SIZE = 20_000
const FACTOR = 8
const FILLERS = ['a', 'A1', '1', ' ', '1 ', 'a.', 'a-', 'a/', 'a ', '"', ':', '\\']

type Attack = (size: number) => string

const attacksOn = ({ matches }: TestedRule): Array<Attack> =>
  matches
    .map((example) => fillTemplate(example))
    .flatMap((example) =>
      [0.1, 0.2, 0.3, 0.5, 0.7, 0.95].map((part) => example.slice(0, Math.ceil(example.length * part))),
    )
    .flatMap(
      (start): Array<Attack> => [
        (size) => ''.padEnd(size, start),
        (size) => ''.padEnd(size, `${start} `),
        ...FILLERS.map((filler) => (size: number) => start.padEnd(size, filler)),
      ],
    )

const repeated =
  (start: string, piece: string, end = ''): Attack =>
  (size) =>
    start + piece.repeat(size / piece.length) + end

/** Long lines for the code around the rules, which reads JSON, decodes URLs and replaces findings. */
const LONG_LINES: Readonly<Record<string, Attack>> = {
  'JSON that was cut off': repeated('[', '{"id":1,"email":"ana@mail.test","active":true},', '{"id":1,"em'),
  'JSON that was cut off after a member': repeated('{"rows":[', '{"token":"a\\n","tags":{"a":1}},', '{"id":1'),
  'whole JSON': repeated('[', '{"cookie":"a=1","email":"ana@mail.test"},', '{}]'),
  'objects that never close': repeated('', '{"a":'),
  'a query string': repeated('/?', 'to=ana%40mail.test&q=a+b&'),
  'a sentence with cues': repeated('', 'the password for user qa-2 or key a1b2c3 '),
  'one token': repeated('', 'aB3-x/Y_7+q!'),
}

/** How the time of the whole redactor, and of the search for random tokens, grows with the length of a line. */
const longLines = async (verbose: boolean): Promise<void> => {
  const worst = { growth: 0, name: '' }
  for (const [reader, read] of Object.entries({ redact: createRedactor().redact, randomTokensIn }))
    for (const [name, line] of Object.entries(LONG_LINES)) {
      const [shortLine, longLine] = [line(SIZE * FACTOR), line(SIZE * FACTOR ** 2)]
      const [short, long] = [await medianTime(5, () => read(shortLine)), await medianTime(3, () => read(longLine))]
      const growth = long / Math.max(short, 1)
      if (verbose) console.log(`${reader}, ${name}: ${short.toFixed(0)} ms, then ${long.toFixed(0)} ms`)
      if (growth > worst.growth) Object.assign(worst, { growth, name: `${reader}, ${name}` })
    }
  report(`worst growth for a line ${FACTOR} times as long`, worst.growth, { most: 3 * FACTOR }, worst.name)
}

/** How each rule's time grows on its worst input, when that input is eight times as long. */
export const rules = async (verbose: boolean): Promise<void> => {
  const worst = { growth: 0, rule: '', micros: 0 }
  for (const rule of builtInRules) {
    // Without keywords, so that the pattern always runs.
    const { find } = createRedactor({ only: [], rules: [{ ...rule, keywords: undefined }] })
    const time = (text: string, runs: number): Promise<number> => medianTime(runs, () => find(text))
    const timed: Array<readonly [number, Attack]> = []
    for (const attack of attacksOn(rule)) timed.push([await time(attack(SIZE), 1), attack])
    for (const [, attack] of timed.sort((a, b) => b[0] - a[0]).slice(0, 2)) {
      const [short, long] = [await time(attack(SIZE), 5), await time(attack(SIZE * FACTOR), 3)]
      // Under a millisecond, the clock's noise is larger than the time.
      const growth = long / Math.max(short, 1)
      if (verbose && (growth > 2 * FACTOR || long > 100)) console.log(rule.id, short, long, attack(60))
      if (growth > worst.growth) Object.assign(worst, { growth, rule: rule.id })
      worst.micros = Math.max(worst.micros, (1000 * long) / (SIZE * FACTOR))
    }
  }
  const note = `${worst.rule}; the slowest input takes ${worst.micros.toFixed(1)} µs a character`
  report(
    `worst growth for ${FACTOR} times the input (quadratic: ${FACTOR ** 2})`,
    worst.growth,
    { most: 3 * FACTOR },
    note,
  )
  await longLines(verbose)
}
