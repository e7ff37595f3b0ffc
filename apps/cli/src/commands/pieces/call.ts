import { readFileSync } from 'node:fs'
import { BadOption, LIMITS } from '@repolore/core'
import { decodeText, messageOf } from '@repolore/core/internal'
import { decodeReply, lacksTool } from '@repolore/retrieval/internal'
import { ask, EXIT, isYes, print, printJson, safe, say } from '@repolore/terminal'
import type { Handler, SourceFlags } from '@repolore/terminal/flags'
import { safeJson } from '@repolore/terminal/internal'
import { checkArguments } from '@repolore/transport/internal'
import { Effect, Predicate } from 'effect'
import { connectFrom } from './connect.ts'

/** The tools that are known only to read. Any other may write, so it is asked about and never retried. */
const READS =
  /^(?!create|patch|delete|update)\w+_(?:search|snapshot)$|^(?:ask|search|get|list)_|^filesystem_(?:search|read)_|^(?:browser_(?:activity|lookup)|material_identifiers|extract_temporal_range|time_compute)$/

const parseArguments = (given: string): Effect.Effect<Record<string, unknown>, BadOption> =>
  Effect.try({
    try: () => {
      const value: unknown = JSON.parse(given.startsWith('@') ? decodeText(readFileSync(given.slice(1))) : given)
      if (!Predicate.isObject(value)) throw new Error('it is no object')
      return value as Record<string, unknown>
    },
    catch: (cause) =>
      new BadOption({
        message: `--args could not be read: ${messageOf(cause)}`,
        remedy: 'Give a JSON object. If your shell eats the quotes, put it in a file and give --args @file.',
      }),
  })

/** Calls any tool, with its arguments checked first. */
export const call: Handler<SourceFlags & { readonly args?: string }> = Effect.fnUntraced(function* (
  flags,
  [name = ''],
) {
  const args = yield* parseArguments(flags.args ?? '{}')
  if (/persona$/.test(name))
    return yield* new BadOption({
      message: `${name} gives a profile, and repolore never shows one.`,
      remedy: 'Read it in the Pieces app.',
    })
  const connection = yield* connectFrom(flags)
  const tool = connection.tools.get(name)
  if (!tool) return yield* lacksTool(connection, name)
  yield* checkArguments(tool, args)
  const isRead = READS.test(name)
  if (!isRead && !isYes(yield* ask(`${name} may change your data, with ${safeJson(args)}\nCall it? [y/N]`))) {
    say('It was not called.')
    return EXIT.declined
  }
  const seconds = /^(?:ask|search)_/.test(name) ? LIMITS.askSeconds : undefined
  const result = decodeReply(
    name,
    yield* isRead ? connection.readText(name, args, seconds) : connection.write(name, args),
  )
  yield* flags.json
    ? printJson({ tool: name, result })
    : print(typeof result === 'string' ? safe(result) : safeJson(result))
  return EXIT.ok
}, Effect.scoped)
