import { posix } from 'node:path'
import { Host } from '@repolore/core'
import { AGENTS, END_MARKER, findLoadingProblems, geminiNames } from '@repolore/diagnostics/internal'
import { isExposed } from '@repolore/repository/internal'
import { contextTextOf } from '@repolore/splice/internal'
import { Effect, Result } from 'effect'
import { applyEdits, modify, type ParseError, parse } from 'jsonc-parser'

const DENY_LIST = '.pieces-to-agents-ignore'

/** One change that `init` may offer. */
export interface Edit {
  /** From the root. */
  readonly path: string
  readonly reason: string
  /** The file's new text. With none, there is nothing to offer. */
  readonly change: (text: string) => string | undefined
}

const lineEndOf = (text: string): string => (text.includes('\r\n') ? '\r\n' : '\n')

const appending =
  (line: string) =>
  (text: string): string =>
    `${text}${/[^\n]$/.test(text) ? lineEndOf(text) : ''}${line}${lineEndOf(text)}`

/** Sets one key, and keeps the rest of the file as it is. A file that does not parse is left alone. */
const setting = (text: string, key: ReadonlyArray<string>, value: unknown): string | undefined => {
  const [, bom = '', json = ''] = /^(\ufeff?)(.*)$/s.exec(text) ?? []
  const errors: Array<ParseError> = []
  parse(json, errors, { allowTrailingComma: true, allowEmptyContent: true })
  const indent = /^[ \t]+(?=")/m.exec(json)?.[0] ?? '  '
  const formattingOptions = {
    insertSpaces: indent !== '\t',
    tabSize: indent === '\t' ? 4 : indent.length,
    eol: lineEndOf(json),
  }
  const start = json.trim() ? json : '{}\n'
  return errors.length > 0
    ? undefined
    : Result.getOrUndefined(
        Result.try(() => bom + applyEdits(start, modify(start, [...key], value, { formattingOptions }))),
      )
}

const withScript = (text: string): string | undefined => {
  const scripts: Record<string, unknown> = parse(text.replace(/^\ufeff/, ''))?.scripts ?? {}
  const name = ['sync', 'sync:lore'].find((each) => !(each in scripts))
  const hasOne = Object.values(scripts).some((script) => /\brepolore\b/.test(String(script)))
  return text && name && !hasOne ? setting(text, ['scripts', name], 'repolore') : undefined
}

/** Why a team with a curated block wants `curated: true`. */
export const CURATED_REASON = "With `curated`, a teammate's sync adds nothing that no curator chose and nobody saved."

/** Sets `curated: true` in the team's JSON config, which is made if there is none. */
export const curatedEdit: Edit = {
  path: 'repolore.config.json',
  reason: CURATED_REASON,
  change: (text) => setting(text, ['curated'], true),
}

/** What is still to be set up in a repository. `blocks` are its context files that hold one, and `hosts` the agents in use. */
export const findEdits = Effect.fnUntraced(function* (
  root: string,
  blocks: ReadonlyArray<string>,
  hosts: ReadonlyArray<string>,
): Effect.fn.Return<Array<Edit>> {
  const place = { root, dir: '.', host: yield* Host }
  const findings = (yield* Effect.forEach(blocks, (path) => findLoadingProblems(root, path))).flat()
  const geminiLacksIt =
    hosts.includes('gemini') &&
    blocks.includes('AGENTS.md') &&
    !AGENTS['Gemini CLI'](place).some((path) => contextTextOf(path).includes(END_MARKER))
  const imports = findings.flatMap(
    ({ check, path = '' }): Array<Edit> =>
      check === 'hidden-by-claude'
        ? [
            {
              path: posix.join(posix.dirname(path), 'CLAUDE.md'),
              reason: `Claude Code loads ${path} only if CLAUDE.md imports it.`,
              change: (text) => appending('@AGENTS.md')(text.trim() ? appending('')(text) : text),
            },
          ]
        : [],
  )
  const gemini: Edit = {
    path: '.gemini/settings.json',
    reason: 'Gemini CLI loads AGENTS.md only if its settings name it.',
    change: (text) => setting(text, ['context', 'fileName'], [...geminiNames(place), 'AGENTS.md']),
  }
  const ignore: Edit = {
    path: '.gitignore',
    reason: `Terms that you list in ${DENY_LIST} never reach the block. That list is private, so git should ignore it.`,
    change: (text) => (text.includes(DENY_LIST) ? undefined : appending(DENY_LIST)(text)),
  }
  return [
    ...imports,
    ...(geminiLacksIt ? [gemini] : []),
    ...((yield* isExposed(root, DENY_LIST)) ? [ignore] : []),
    { path: 'package.json', reason: 'A script shows the team how to refresh the block.', change: withScript },
  ]
})
