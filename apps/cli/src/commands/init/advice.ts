import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { Host } from '@repolore/core'
import { print, say } from '@repolore/terminal'
import { Effect } from 'effect'
import { renderEntry, serveEntry } from '../hosts.ts'

/** The folders, in the repository or the home folder, that show a host to be in use. */
const SIGNS: Readonly<Record<string, ReadonlyArray<string>>> = {
  'claude-code': ['.claude', 'CLAUDE.md'],
  codex: ['.codex'],
  gemini: ['.gemini', 'GEMINI.md'],
  cursor: ['.cursor'],
  vscode: ['.vscode'],
}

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

/** The agents that show signs of use in a repository or on this machine. */
export const hostsInUse = (root: string, { home }: Host): Array<string> =>
  Object.keys(SIGNS).filter((host) =>
    SIGNS[host]?.some((sign) => [root, home].some((folder) => existsSync(join(folder, sign)))),
  )

/** Prints what `init` cannot set up itself: each host's MCP entry, and the step for the repository's CI. */
export const printAdvice = Effect.fnUntraced(function* (
  root: string,
  hosts: ReadonlyArray<string>,
): Effect.fn.Return<void> {
  if (hosts.length > 0) say('\nOptional: let your agents ask this memory, and record what they learn.')
  for (const host of hosts) {
    const { place, text } = renderEntry(host, 'repolore', serveEntry(host, yield* Host))
    say(`\nFor ${host}, put this in ${place}:`)
    yield* print(text)
  }
  for (const [, place, lines] of CI_STEPS.filter(([sign]) => existsSync(join(root, sign)))) {
    say(`\nOptional: have CI fail on a block that is broken, private or out of date. Put this in ${place}:`)
    yield* print(...lines)
  }
})
