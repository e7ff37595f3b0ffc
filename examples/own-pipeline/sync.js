// A sync composed from the libraries, with a filter and a question of its own. Run it inside a repository.
import { createInterface } from 'node:readline/promises'
import { applyPlan, makePlan, openProject, Sources } from '@repolore/pipeline'
import { Effect } from 'effect'

const noGotchas = {
  name: 'no-gotchas',
  run: ({ category }) => (category === 'gotcha' ? { action: 'drop', reason: 'those go in the wiki' } : undefined),
}

const opened = await Effect.runPromise(openProject({ cwd: process.cwd() }))
const project = { ...opened, plugins: [...opened.plugins, noGotchas] }
const plan = await makePlan(project, { window: 'all' }).pipe(
  Effect.provide(Sources.layer(project.user.sources)),
  Effect.runPromise,
)

for (const { file, added, removed } of plan.changes) {
  for (const { text } of added) console.log(`${file.path} + ${text}`)
  for (const { fact } of removed) console.log(`${file.path} - ${fact.text}`)
}
const terminal = createInterface({ input: process.stdin, output: process.stderr })
if (plan.changes.length > 0 && (await terminal.question('Write? [y/N] ')) === 'y')
  await Effect.runPromise(applyPlan(plan))
terminal.close()
