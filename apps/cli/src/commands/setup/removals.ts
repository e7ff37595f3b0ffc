// Takes out what `additions.ts` adds, where it still is as `init` wrote it. What loads the facts stays.

import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import type { Repository } from '@repolore/repository'
import { parseContents } from '@repolore/splice'
import { Result } from 'effect'
import { DENY_LIST, JSON_CONFIG, SCRIPT_NAMES, SCRIPT_PLACES, SCRIPTS, TEAM_KEYS } from './additions.ts'
import { AGENTS } from './agents.ts'
import { DELETE, type Edit } from './edit.ts'
import { SKILL_PATHS, skillState } from './skill.ts'
import { valueAt, withoutLine, withoutValue } from './text-edits.ts'

/** Takes a key out if it has one of the values that `init` gives it. */
const keyRemoval = (path: string, reason: string, key: ReadonlyArray<string>, ours: ReadonlyArray<unknown>): Edit => ({
  path,
  reason,
  change: (text) =>
    ours.some((value) => isDeepStrictEqual(value, valueAt(text, key))) ? withoutValue(text, key) : undefined,
})

/** A context file without its two marker lines. */
const withoutMarkers = (text: string, path: string): string | undefined => {
  const contents = Result.getOrUndefined(parseContents(text, path))
  if (contents?.block === undefined) return undefined
  // Each marker is a whole line, so they end the text before the block and start the text after it.
  const gap = `\0${text.length}\0`
  const [head = '', tail = ''] = contents.withBlock(gap).split(gap)
  const before = head.replace(/[^\r\n\ufeff]*(?:\r\n|\r|\n)$/, '')
  const after = tail.replace(/^[^\r\n]*(?:\r\n|\r|\n)?/, '')
  // The blank lines inside the markers stay only where they part the facts from other text.
  const isApart = (side: string): boolean => /^(?:\ufeff?|\r\n|\r|\n)$/.test(side)
  const lastLineBefore = before.split(/(?<=\n)/).at(-1) ?? ''
  const [firstLineAfter = ''] = after.split(/(?<=\n)/)
  const opened = isApart(lastLineBefore) ? contents.block.replace(/^[\r\n]+/, '') : contents.block
  const block = isApart(firstLineAfter) ? opened.replace(/(\r\n|\r|\n)[\r\n]+$/, '$1') : opened
  return before + block + after
}

/** The edits that take repolore out of a repository. `blocks` are its context files that hold one. */
export const findRemovals = ({ root, mainRoot }: Repository, blocks: ReadonlyArray<string>): Array<Edit> => {
  const skill = SKILL_PATHS.map(
    (path): Edit => ({
      path,
      reason: 'The skill goes.',
      change: (text) => (['absent', 'edited'].includes(skillState(text)) ? undefined : DELETE),
    }),
  )
  const markers = blocks.map(
    (path): Edit => ({
      path,
      reason: 'The markers go, and the facts stay as plain text.',
      change: (text) => withoutMarkers(text, path),
    }),
  )
  const servers = AGENTS.flatMap(({ server }) =>
    server ? keyRemoval(server.path, 'The MCP entry goes.', server.key, [server.entry]) : [],
  )
  const scripts = SCRIPT_PLACES.flatMap(([path, key]) =>
    SCRIPT_NAMES.map((name) => keyRemoval(path, 'The script goes.', [key, name], Object.values(SCRIPTS))),
  )
  const config = Object.keys(TEAM_KEYS).map((key) =>
    keyRemoval(JSON_CONFIG, 'The settings that `init` offers go.', [key], [true]),
  )
  const ignore: Edit = {
    path: '.gitignore',
    reason: 'There is no deny-list, so git need not ignore one.',
    change: (text) => withoutLine(text, DENY_LIST),
  }
  const hasDenyList = [root, mainRoot].some((folder) => existsSync(join(folder, DENY_LIST)))
  return [...skill, ...markers, ...servers, ...scripts, ...config, ...(hasDenyList ? [] : [ignore])]
}
