import { formatDay } from '@repolore/core/internal'
import type { Offer, Plan, Project } from '@repolore/pipeline'
import { diffLines } from './diff.ts'
import { planIdOf } from './plan-id.ts'
import { countOutcomes } from './summary.ts'

const offerJson = ({
  text,
  category,
  date,
  sources = [],
  unknownNames,
  flags,
  quote,
  prevents,
  replaces = [],
  rivals = [],
}: Offer): object => ({
  text,
  category,
  date,
  sources,
  unknownNames,
  flags,
  curated: quote !== undefined,
  prevents: prevents ?? null,
  replaces: replaces.map((fact) => fact.text),
  rivals: rivals.map((fact) => fact.text),
})

/** A plan as `--json` prints it. Programs rely on these keys: add to them, and never rename or remove one. */
export const planJson = (plan: Plan, { names, configFile }: Project): object => {
  const { source, since, memories, relevant, newest, suggestedAliases } = plan.reading
  return {
    status: plan.status,
    planId: planIdOf(plan.changes),
    project: { names, config: configFile ?? null, suggestedAliases },
    reading: {
      source,
      since: since ? formatDay(since) : null,
      memories,
      relevant,
      newest: newest ? formatDay(newest) : null,
    },
    files: plan.changes.map((change) => ({
      path: change.file.path,
      exists: change.file.exists,
      added: change.added.map(offerJson),
      removed: change.removed.map(({ fact: { text, category, date }, reason }) => ({ text, category, date, reason })),
      diff: `${diffLines(change).join('\n')}\n`,
    })),
    nearMisses: plan.nearMisses.map(offerJson),
    waiting: plan.waiting,
    overBudget: plan.overBudget.map(offerJson),
    contradictions: (plan.contradictions ?? []).map(({ path, facts }) => ({
      path,
      facts: facts.map(({ text }) => text),
    })),
    heldBack: plan.heldBack,
    counts: countOutcomes(plan),
  }
}
