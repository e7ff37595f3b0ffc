import { counted, formatDay } from '@repolore/core/internal'
import type { Outcome, Plan, Project } from '@repolore/pipeline'
import { oneLine } from './output.ts'

/** How the line of counts names each built-in filter's drops. A plugin goes by its own name. */
const REASONS: Readonly<Record<string, string>> = {
  section: 'in lists or overviews',
  scope: 'out of scope',
  judge: 'not durable',
  echo: 'echoed',
  'cut-off': 'cut off',
  stated: 'already stated',
  person: 'naming people',
  merge: 'restated',
  budget: 'over budget',
  'held-back': 'held back',
  elsewhere: 'for other files',
  review: 'skipped',
  status: 'from records not in force',
  curator: 'read by a curator or left to one',
}

const keyOf = ({ verdict, filter }: Outcome): string => (verdict === 'dropped' ? filter : verdict)

/** How many statements were added, were present, nearly passed, or were dropped by each filter. */
export const countOutcomes = ({ outcomes }: Plan): Record<string, number> => {
  const counts = new Map([['added', 0]])
  for (const outcome of outcomes) counts.set(keyOf(outcome), (counts.get(keyOf(outcome)) ?? 0) + 1)
  return Object.fromEntries(counts)
}

/** The one line of counts that ends a sync. */
export const countsLine = (plan: Plan): string => {
  const { added = 0, ...rest } = countOutcomes(plan)
  const phrase = (key: string, count: number): string =>
    key === 'near-miss'
      ? counted(count, 'near miss', 'near misses')
      : `${count} ${key === 'present' ? 'in the block' : Object.hasOwn(REASONS, key) ? REASONS[key] : key}`
  const others = Object.entries(rest)
    .sort((a, b) => b[1] - a[1])
    .map(([key, count]) => phrase(key, count))
  return `${counted(plan.outcomes.length, 'statement')}: ${[`${added} new`, ...others].join(', ')}.`
}

/** Which names are matched, and which config was loaded. */
export const projectLine = ({ names, configFile }: Project): string =>
  oneLine(`Project: ${names.join(', ')}. Config: ${configFile ?? 'none'}.`)

/** What was read, and from where. */
export const readingLine = ({ reading }: Plan): string =>
  `Read ${counted(reading.memories, 'memory', 'memories')}${reading.since && !reading.isTimeless ? ` since ${formatDay(reading.since)}` : ''} from ${reading.source}; ${reading.relevant} about the project.`

/** Why a plan changes nothing, and what to try next. */
export const quietLine = ({
  status,
  reading,
  blocks,
  waiting,
  nearMisses,
  overBudget,
  contradictions = [],
}: Plan): string => {
  if (contradictions.length > 0) return 'Nothing is new.'
  if (overBudget.length > 0) return 'Nothing was added.'
  if (status === 'up-to-date') return blocks.length === 0 && waiting > 0 ? 'Nothing is ready to add.' : 'Up to date.'
  if (status === 'all-filtered')
    return `Nothing durable to add. \`repolore explain\` shows why${nearMisses.length > 0 ? ', and --review offers the near misses' : ''}.`
  const { memories, newest, since, suggestedAliases } = reading
  if (!newest)
    return 'There are no memories. Save a first fact with `repolore remember "…"`, or see what is read with `repolore sources`.'
  if (memories === 0)
    return `The window holds no memories. The newest is from ${formatDay(newest)}: reach it with --since or --all.`
  const aliases = suggestedAliases.map((alias) => `--alias ${alias}`).join(' or ') || '--alias <name>'
  return `No memory is about this project. If memory calls it something else, try ${aliases}${since ? '; for older work, try --all' : ''}.`
}
