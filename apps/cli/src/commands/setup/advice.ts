// What `init` says, and cannot do itself.

import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { Host } from '@repolore/core'
import { isExposed } from '@repolore/repository/internal'
import { contextTextOf } from '@repolore/splice/internal'
import { print, say } from '@repolore/terminal'
import { safeLine } from '@repolore/terminal/internal'
import { Effect } from 'effect'
import { renderEntry, serveEntry } from '../hosts.ts'
import { hasScriptConfig, type Situation, TEAM_KEYS } from './additions.ts'
import { canStartByName } from './agents.ts'
import { SKILL_PATHS, skillState } from './skill.ts'

const INSTALL = "npm install -g --install-links git+<repolore's git URL>"
/** `check` reads history to tell a path that is gone from one that never was. */
const CI_STEPS: ReadonlyArray<readonly [sign: string, place: string, lines: ReadonlyArray<string>]> = [
  [
    '.github/workflows',
    'a job in .github/workflows, after a checkout with `fetch-depth: 0`',
    [`- run: ${INSTALL}`, '- run: repolore check --format github'],
  ],
  [
    '.gitlab-ci.yml',
    '.gitlab-ci.yml',
    [
      'repolore:',
      '  image: node:22',
      '  variables: { GIT_DEPTH: 0 }',
      '  script:',
      `    - ${INSTALL}`,
      '    - repolore check',
    ],
  ],
]

/** Prints the lines for a script config, each MCP entry that cannot go in the repository, and the step for its CI. */
export const printAdvice = Effect.fnUntraced(function* ({
  project,
  agents,
  teamKeys,
}: Situation): Effect.fn.Return<void> {
  for (const key of hasScriptConfig(project) ? teamKeys : []) {
    say(`\n${TEAM_KEYS[key]} Add this line to what ${project.configFile} exports:`)
    yield* print(`  ${key}: true,`)
  }
  const host = yield* Host
  for (const { name } of agents.filter(({ server }) => !server || !canStartByName(host))) {
    const { place, text } = renderEntry(name, 'repolore', serveEntry(name, host))
    say(`\nOptional: to let ${name} ask your memory over MCP, put this in ${place}:`)
    yield* print(text)
  }
  for (const [, place, lines] of CI_STEPS.filter(([sign]) => existsSync(join(project.repository.root, sign)))) {
    say(`\nOptional: have CI fail on a block that is broken, private or out of date. Put this in ${place}:`)
    yield* print(...lines)
  }
})

/** Names each copy of the skill that is the team's own by now. */
export const sayIfSkillIsEdited = (root: string): void => {
  for (const path of SKILL_PATHS.filter((each) => skillState(contextTextOf(join(root, each))) === 'edited'))
    say(`${path} was edited, so it is left alone.`)
}

/** Says what to commit, and how to go on. */
export const sayNextSteps = Effect.fnUntraced(function* (
  root: string,
  written: ReadonlyArray<string>,
): Effect.fn.Return<void> {
  const shared = yield* Effect.filter(written, (path) => isExposed(root, path))
  const ignored = written.filter((path) => !shared.includes(path))
  say('')
  if (shared.length > 0) say(safeLine(`Commit ${shared.join(', ')}.`))
  if (ignored.length > 0) say(safeLine(`Git ignores ${ignored.join(', ')}, so the team will not get that.`))
  if (SKILL_PATHS.some((path) => existsSync(join(root, path))))
    say('To curate or save facts from your agent, say /repolore in Claude Code or Cursor, or $repolore in Codex.')
  say('In a terminal, `repolore remember "…"` saves a fact, and `repolore` offers what is new in memory.')
})
