// Usage: pnpm eval:names [--iob2 <file>] [--python <one with spaCy>] [scenario folder...]

import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { createNameFinder, type NameFinding } from '@repolore/redact/names'
import { recogniseNames } from '@repolore/redact/ner'
import nlp from 'compromise'
import { scenarioFolders } from './scenario.ts'

interface Range {
  readonly start: number
  readonly end: number
}
interface Sample {
  readonly text: string
  readonly names: ReadonlyArray<Range>
}
type Finder = (texts: ReadonlyArray<string>) => Promise<ReadonlyArray<ReadonlyArray<Range>>>

const ADAPTER = fileURLToPath(new URL('../adapters/spacy_ner.py', import.meta.resolve('@repolore/redact')))

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { iob2: { type: 'string' }, python: { type: 'string' } },
})

/** Each line of a scenario that holds one of its private names. Labels and link targets are taken out. */
const fromScenario = (folder: string): Array<Sample> => {
  const read = (name: string): Array<string> => readFileSync(join(folder, name), 'utf8').split('\n')
  const names = read('private.txt').filter((text) => /^\p{Lu}[\p{L}' -]+$/u.test(text))
  const pattern = new RegExp(`(?<![\\p{L}/])(?:${names.sort((a, b) => b.length - a.length).join('|')})(?!\\p{L})`, 'gu')
  return read('memories.txt')
    .filter((line) => !line.startsWith('==='))
    .map((line) => line.replace(/⟦.*⟧/, '').replace(/\[([^\]]*)\]\([^)]*\)/g, '$1'))
    .map((text) => ({
      text,
      names: [...text.matchAll(pattern)].map(({ 0: name, index }) => ({ start: index, end: index + name.length })),
    }))
    .filter(({ names }) => names.length > 0)
}

/** The sentences of a Universal NER file, with their people. */
const fromIob2 = (file: string): Array<Sample> =>
  readFileSync(file, 'utf8')
    .split('\n\n')
    .map((sentence) => {
      const text = /^# text = (.*)/m.exec(sentence)?.[1] ?? ''
      const names: Array<Range> = []
      let end = 0
      for (const [, token = '', tag] of sentence.matchAll(/^\d+\t([^\t]+)\t(\S+)/gm)) {
        const start = text.indexOf(token, end)
        if (start < 0) continue
        end = start + token.length
        if (tag?.endsWith('-PER')) names.push({ start: (tag === 'I-PER' ? names.pop()?.start : start) ?? start, end })
      }
      return { text, names }
    })

const findNames = createNameFinder()
const each =
  (find: (text: string) => ReadonlyArray<Range>): Finder =>
  async (texts) =>
    texts.map(find)
const people = (names: ReadonlyArray<NameFinding>): Array<Range> =>
  names.filter(({ certainty }) => certainty !== 'unknown')

const FINDERS: Record<string, Finder> = {
  sure: each((text) => findNames(text).filter(({ certainty }) => certainty === 'sure')),
  'sure and likely': each((text) => people(findNames(text))),
  'sure and flagged': each(findNames),
  compromise: each((text) =>
    (nlp(text).people().json({ offset: true }) as Array<{ offset: { start: number; length: number } }>).map(
      ({ offset }) => ({ start: offset.start, end: offset.start + offset.length }),
    ),
  ),
}
const { python } = flags
if (python) FINDERS.spaCy = async (texts) => (await recogniseNames([python, ADAPTER], texts)).map(people)

/** The share of some ranges that overlap one of the others, text by text. */
const overlapping = (some: ReadonlyArray<ReadonlyArray<Range>>, others: typeof some): string => {
  const hits = some.flatMap((ranges, at) =>
    ranges.map(({ start, end }) => others[at]?.some((other) => other.start < end && start < other.end)),
  )
  return (hits.filter(Boolean).length / hits.length).toFixed(2)
}

const report = async (title: string, samples: ReadonlyArray<Sample>, isFullyLabelled: boolean): Promise<void> => {
  const expected = samples.map(({ names }) => names)
  console.log(`${title}: ${expected.flat().length} names`)
  for (const [name, finder] of Object.entries(FINDERS)) {
    const found = await finder(samples.map(({ text }) => text))
    const precision = isFullyLabelled ? `  precision ${overlapping(found, expected)}` : ''
    console.log(`  ${name.padEnd(18)} recall ${overlapping(expected, found)}${precision}`)
  }
}

const folders = positionals.length > 0 ? positionals : [...scenarioFolders('tuned'), ...scenarioFolders('held-out')]
await report('scenarios', folders.flatMap(fromScenario), false)
if (flags.iob2) await report(flags.iob2, fromIob2(flags.iob2), true)
