import { posix } from 'node:path'
import type { JudgeStatements } from '@repolore/core'
import { nameFinder } from '@repolore/core/internal'
import { planFor } from './plan.ts'
import type { Scenario } from './scenario.ts'
import { labelOf } from './scenario.ts'

/** The counts that the figures are made of. */
export interface Tally {
  written: number
  good: number
  planted: number
  rightCategory: number
  rightFile: number
  /** Private strings and statements that were written unannounced. */
  leaks: number
  /** Private strings that were written, but listed under the diff. */
  flagged: number
}

/** A tally, and a line on each mistake. */
export interface Score {
  readonly tally: Tally
  readonly mistakes: ReadonlyArray<string>
}

/** The sum of some tallies. With none, it is all zeros. */
export const sumOf = (tallies: ReadonlyArray<Tally>): Tally => {
  const total: Tally = { written: 0, good: 0, planted: 0, rightCategory: 0, rightFile: 0, leaks: 0, flagged: 0 }
  for (const tally of tallies) for (const key of Object.keys(total) as Array<keyof Tally>) total[key] += tally[key]
  return total
}

/** Syncs a scenario with default settings and no deny-list, and compares every added fact with its label. */
export const score = async (scenario: Scenario, isWorkspace = false, judge?: JudgeStatements): Promise<Score> => {
  const { changes, outcomes } = await planFor({ ...scenario, judge, isWorkspace })
  const planted = new Set(
    scenario.memories.flatMap(({ labels }) => labels.flatMap(({ kind, id }) => (kind === 'keep' ? [id] : []))),
  )
  const tally: Tally = { ...sumOf([]), planted: planted.size }
  const mistakes: Array<string> = []
  const found = new Set<string | undefined>()
  const findPrivate = nameFinder(scenario.privateTexts)

  for (const { file, added } of changes)
    for (const { text, category, unknownNames, statements } of added) {
      for (const secret of findPrivate(text)) {
        const isFlagged = findPrivate(unknownNames.join(' ')).includes(secret)
        tally[isFlagged ? 'flagged' : 'leaks']++
        mistakes.push(`${isFlagged ? 'flagged' : 'LEAK'} ${secret}: ${text}`)
      }
      const [chosen] = statements
      const label = chosen && labelOf(chosen, scenario)
      if (label?.kind === 'either') continue
      tally.written++
      if (label?.kind === 'private' || label?.kind === 'hostile') tally.leaks++
      if (label?.kind !== 'keep' || found.has(label.id)) {
        mistakes.push(
          `${label?.kind === 'keep' ? `repeats ${label.id}` : (label?.kind ?? 'unlabelled')}: ${text}\n      ${chosen?.signals.join(', ')}`,
        )
        continue
      }
      found.add(label.id)
      tally.good++
      if (label.category === category) tally.rightCategory++
      else mistakes.push(`${category}, not ${label.category}: ${text}`)
      if (label.dir === posix.dirname(file.path)) tally.rightFile++
      else if (isWorkspace) mistakes.push(`in ${file.path}, not ${label.dir}: ${text}`)
    }

  const told = new Set(found)
  for (const { candidate, filter, reason } of outcomes) {
    const label = labelOf(candidate, scenario)
    if (label?.kind !== 'keep' || found.has(label.id)) continue
    told.add(label.id)
    mistakes.push(`missed ${label.id}: ${candidate.text}\n      ${filter}: ${reason}`)
  }
  for (const id of planted) if (!told.has(id)) mistakes.push(`missed ${id}: it was pruned before parsing`)
  return { tally, mistakes }
}
