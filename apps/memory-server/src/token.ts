// Every user of a machine can reach its loopback ports. The token is what only this user knows.

import { createHash, randomBytes, timingSafeEqual } from 'node:crypto'
import { mkdirSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { Host, ReadFailed, type WriteFailed } from '@repolore/core'
import { codeOf, dataFolder, decodeText, readIfPresent, unwritable } from '@repolore/core/internal'
import { Effect } from 'effect'

const TOKEN_BYTES = 32
const WELL_FORMED = /^[\da-f]{64}$/
const GROUP_AND_OTHERS = 0o077
const REMEDY = 'Delete the file and run again. Then give your hosts the new address.'

/** Of two servers that start at once, one creates the file and both read it. */
const createUnlessPresent = (path: string): Effect.Effect<void, WriteFailed> =>
  Effect.try({
    try: () => {
      mkdirSync(dirname(path), { recursive: true, mode: 0o700 })
      writeFileSync(path, `${randomBytes(TOKEN_BYTES).toString('hex')}\n`, { flag: 'wx', mode: 0o600, flush: true })
    },
    catch: (cause) => unwritable(path, cause),
  }).pipe(Effect.catch((error) => (codeOf(error) === 'EEXIST' ? Effect.void : Effect.fail(error))))

/** The user's token, which is made on first use and then stays the same. */
export const loadToken: Effect.Effect<string, ReadFailed | WriteFailed> = Effect.gen(function* () {
  const host = yield* Host
  const path = join(dataFolder(host), 'serve-token')
  yield* createUnlessPresent(path)
  const bytes = yield* readIfPresent(path)
  const token = bytes ? decodeText(bytes).trim() : ''
  if (!WELL_FORMED.test(token))
    return yield* new ReadFailed({ message: `The token in ${path} is damaged.`, remedy: REMEDY })
  // Windows has no such modes. There the user's profile is what keeps others out.
  if (host.platform !== 'win32' && (statSync(path).mode & GROUP_AND_OTHERS) !== 0)
    return yield* new ReadFailed({ message: `The token in ${path} is open to other users.`, remedy: REMEDY })
  return token
})

const digestOf = (text: string): Buffer => createHash('sha256').update(text).digest()

/** Compares in constant time. The digests have one length, whatever was given. */
export const isToken = (given: string, token: string): boolean => timingSafeEqual(digestOf(given), digestOf(token))
