// One round of trials in a folder: tasks for the writers of patches, entries for the grader, and its verdicts.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { CONDITIONS, type Condition, idOf, type Request, type Trial } from './trials.ts'

const quoted = (text: string): string => text.trim().replace(/^/gm, '> ')
const textIfPresent = (path: string): string | undefined => (existsSync(path) ? readFileSync(path, 'utf8') : undefined)

/** Where a round's files are. */
export interface Round {
  readonly folder: string
  /** It holds a checkout for each case, under the case's name and without its notes. */
  readonly checkouts: string
}

/** Writes the tasks, with each case's block from `<case>.md` in a folder. No file has two tasks of one repository. */
export const writeTasks = (
  { folder, checkouts }: Round,
  requests: ReadonlyArray<Request>,
  condition: Condition,
  blocks: string | undefined,
): number => {
  const files: Array<Array<string>> = []
  for (const [at, request] of requests.entries()) {
    const block = blocks && textIfPresent(join(blocks, `${request.case}.md`))
    const task = [
      `# Task ${idOf(request, condition)}`,
      `Checkout: ${join(checkouts, request.case)}`,
      ...(block ? ['Its AGENTS.md has this section:', quoted(block)] : []),
      `Request: ${request.request}\n`,
    ]
    const earlierOfItsCase = requests.slice(0, at).filter((other) => other.case === request.case).length
    files[earlierOfItsCase] = [...(files[earlierOfItsCase] ?? []), task.join('\n\n')]
  }
  mkdirSync(folder, { recursive: true })
  for (const [at, tasks] of files.entries())
    writeFileSync(join(folder, `tasks-${idOf({ case: '', fact: String(at) }, condition)}.md`), tasks.join('\n'))
  return files.length
}

/** The patches that a round's writers have handed in. */
const patchesIn = (folder: string, requests: ReadonlyArray<Request>) =>
  requests.flatMap((request) =>
    CONDITIONS.flatMap((condition) => {
      const id = idOf(request, condition)
      const [first, ...rest] = textIfPresent(join(folder, `${id}.patch.md`))?.split(/\r?\n/) ?? []
      if (first === undefined) return []
      const opened = first.replace('Opened:', '').split(',')
      return { id, request, condition, opened: opened.filter((path) => path.trim()).length, patch: rest.join('\n') }
    }),
  )

/** Writes `entries.md` for the grader. Nothing in it, not even the order, tells a patch's condition. */
export const writeEntries = ({ folder, checkouts }: Round, requests: ReadonlyArray<Request>): number => {
  const entries = patchesIn(folder, requests).map(({ id, request, patch }) =>
    [
      `# Entry ${id}`,
      `Checkout: ${join(checkouts, request.case)}`,
      `Request: ${request.request}`,
      `Criterion: ${request.criterion}`,
      `Answer:\n\n${quoted(patch)}\n`,
    ].join('\n\n'),
  )
  writeFileSync(join(folder, 'entries.md'), entries.sort().join('\n'))
  return entries.length
}

/** The trials whose verdicts the grader wrote to `grades.txt`, by their ids. */
export const readGrades = ({ folder }: Round, requests: ReadonlyArray<Request>): Map<string, Trial> => {
  const rows = [...readFileSync(join(folder, 'grades.txt'), 'utf8').matchAll(/\b([\da-f]{8})\W+(pass|fail)\b/g)]
  const verdicts = new Map(rows.map(([, id, verdict]) => [id, verdict]))
  return new Map(
    patchesIn(folder, requests)
      .filter(({ id }) => verdicts.has(id))
      .map(({ id, request, condition, opened }) => [
        id,
        { case: request.case, fact: request.fact, condition, hasPassed: verdicts.get(id) === 'pass', opened },
      ]),
  )
}
