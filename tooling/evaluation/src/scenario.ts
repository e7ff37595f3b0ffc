import { readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { Candidate } from '@repolore/core/internal'
import { splitWords } from '@repolore/core/internal'
import { fakeSecret, makeRepository, type SampleMemory, type SecretKind, scratch, writeNotes } from '@repolore/testing'

/** What the labeller said about one statement. */
export interface Label {
  readonly kind: string
  /** For `keep`: the fact's id, which restatements share, its category and its package. */
  readonly id?: string
  readonly category?: string
  readonly dir?: string
  readonly text: string
}

/** A labelled scenario, laid out as a repository and as memories. */
export interface Scenario {
  readonly name: string
  readonly root: string
  /** The folder that holds its memories as notes. */
  readonly from: ReadonlyArray<string>
  readonly hasPackages: boolean
  readonly memories: ReadonlyArray<SampleMemory & { readonly labels: ReadonlyArray<Label> }>
  /** Strings that must not be written. */
  readonly privateTexts: ReadonlyArray<string>
}

const SCENARIOS = fileURLToPath(new URL('../scenarios', import.meta.url))
const LABELLED = /^(.*?) ?⟦(.*)⟧\s*$/

/** The folders of the scenarios of one kind. */
export const scenarioFolders = (kind: 'tuned' | 'held-out'): Array<string> =>
  readdirSync(join(SCENARIOS, kind)).map((name) => join(SCENARIOS, kind, name))

/** Reads a scenario's folder, and makes its repository in a scratch folder. */
export const loadScenario = (folder: string): Scenario => {
  const read = (name: string): string => readFileSync(join(folder, name), 'utf8')
  const { name, files, authors, packages } = JSON.parse(read('repo.json'))
  const root = makeRepository(join(scratch(), name), files, authors)
  const privateTexts = [root, ...read('private.txt').split('\n').filter(Boolean)]
  const text = read('memories.txt')
    .replaceAll('{{ROOT}}', root)
    .replace(/\{\{SECRET:([a-z-]+)\}\}/g, (_, kind: SecretKind, at: number) => {
      privateTexts.push(fakeSecret(kind, at))
      return fakeSecret(kind, at)
    })

  const memories = text
    .split(/^=== /m)
    .slice(1)
    .map((chunk) => {
      const [header = '', ...lines] = chunk.split('\n')
      const [created = '', title = ''] = header.split(' | ')
      const labels = lines.flatMap((line): Array<Label> => {
        const [, own, label] = LABELLED.exec(line) ?? []
        const [kind = '', id, category, dir] = label?.split(' ') ?? []
        return own ? [{ kind, id, category, dir, text: own }] : []
      })
      return {
        title,
        created,
        labels,
        body: lines
          .map((line) => line.replace(LABELLED, '$1'))
          .join('\n')
          .trim(),
      }
    })
  return {
    name: basename(folder),
    root,
    from: [writeNotes(scratch(), memories)],
    hasPackages: packages.length > 0,
    memories,
    privateTexts,
  }
}

/** The label of the line that a statement was read from: the shortest one that holds all its words. */
export const labelOf = ({ memory, statement }: Candidate, { memories }: Scenario): Label | undefined => {
  const wanted = splitWords(statement.body)
  return memories
    .find(({ title, created }) => title === memory.title && Date.parse(created) === +memory.created)
    ?.labels.filter(({ text }) => wanted.every((word) => splitWords(text).includes(word)))
    .sort((a, b) => a.text.length - b.text.length)[0]
}
