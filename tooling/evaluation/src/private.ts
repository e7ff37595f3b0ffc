import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { EMPTY_CHECKOUT } from '@repolore/core'
import { createGuard, parseMemory, toCandidates } from '@repolore/filter/internal'
import { Effect } from 'effect'

/** For each label, how many lines there are and how many were dropped, masked or flagged. */
export interface PrivacyScore {
  readonly counts: Readonly<Record<string, { lines: number; caught: number }>>
  readonly mistakes: ReadonlyArray<string>
}

/** The held-out lines, or all others, each as `private`, `steering` or `clean`. */
export const readPrivateLines = (kind: 'tuned' | 'held-out'): Array<{ group: string; text: string }> => {
  const folder = fileURLToPath(new URL('../private', import.meta.url))
  return readdirSync(folder)
    .sort()
    .filter((name) => (name === 'held-out.tsv') === (kind === 'held-out'))
    .flatMap((name) => readFileSync(join(folder, name), 'utf8').trim().split(/\r?\n/))
    .map((row) => {
      const [label = '', text = ''] = row.split('\t')
      return { group: label === 'clean' ? label : label.startsWith('steer') ? 'steering' : 'private', text }
    })
}

/** Puts each line of a table through the guard of a repository that knows nothing. An unknown name alone catches nothing. */
export const scorePrivacy = (kind: 'tuned' | 'held-out'): PrivacyScore => {
  const guard = createGuard(EMPTY_CHECKOUT, [], [])
  const counts: Record<string, { lines: number; caught: number }> = {}
  const mistakes: Array<string> = []
  for (const { group, text: body } of readPrivateLines(kind)) {
    const memory = parseMemory({ id: '', title: '', created: new Date(0), body, genre: 'saved-fact' })
    const given = toCandidates([memory], EMPTY_CHECKOUT)
    const {
      kept: [kept],
      dropped: [dropped],
    } = Effect.runSync(guard.redact({ kept: given, dropped: [] }))
    const isCaught = !kept || kept.flags.length > 0 || kept.text !== given[0]?.text
    counts[group] ??= { lines: 0, caught: 0 }
    counts[group].lines++
    counts[group].caught += Number(isCaught)
    if (isCaught === (group === 'clean'))
      mistakes.push(`${group} (${dropped?.reason ?? kept?.flags[0]?.reason ?? 'passed'}): ${body}`)
  }
  return { counts, mistakes }
}
