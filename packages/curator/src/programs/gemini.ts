// Starts Gemini CLI so that it may read the checkout and nothing more. It would run the hooks of the folder that it
// starts in, and only that folder's settings can turn the user's off, so it starts in a folder of its own.

import { existsSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { type CuratorFailed, Host } from '@repolore/core'
import { parse } from 'dotenv'
import { Effect } from 'effect'
import { isUsersOwn, readHostFile } from './host-files.ts'
import { type Ask, runProgram } from './run.ts'
import { withSettingsFile } from './settings-file.ts'

const COMMAND = 'gemini --extensions none --allowed-mcp-server-names repolore-none --approval-mode default'
const SETTINGS = {
  hooksConfig: { enabled: false },
  tools: { core: ['read_file', 'list_directory', 'glob', 'grep_search'], discoveryCommand: '' },
}

/** In each folder Gemini CLI takes the first of these. */
const ENV_FILES = ['.gemini/.env', '.env']
/** The variables that choose its provider, key and model. */
const PROVIDER_VARIABLE = /^GOOGLE_|^GEMINI_(?:API_KEY|MODEL)/

const upFrom = (folder: string): Array<string> =>
  dirname(folder) === folder ? [folder] : [folder, ...upFrom(dirname(folder))]

/** The provider's variables that it would find if it started in the checkout. A file that came with the clone is passed over. */
const providerVariables = Effect.fnUntraced(function* (
  root: string,
): Effect.fn.Return<Record<string, string>, CuratorFailed> {
  const { env } = yield* Host
  for (const folder of upFrom(root))
    for (const name of ENV_FILES) {
      const path = join(folder, name)
      // A Python environment is often a folder called `.env`.
      if (!existsSync(path) || !statSync(path).isFile()) continue
      if (folder === root && !(yield* isUsersOwn(root, name))) continue
      const variables = Object.entries(parse((yield* readHostFile(path)) ?? ''))
      return Object.fromEntries(variables.filter(([key]) => PROVIDER_VARIABLE.test(key) && env[key] === undefined))
    }
  return {}
})

/** Asks Gemini CLI. It takes any `@` for a file to read unless that is escaped, and its model may copy the escape. */
export const askGemini: Ask = Effect.fnUntraced(function* (prompt, root) {
  const env = { ...(yield* providerVariables(root)), GEMINI_CLI_TRUST_WORKSPACE: 'true' }
  const input = `${prompt}\nThe checkout is at ${root}.\n`.replace(/\\?@/g, '\\@')
  // The flag `--include-directories` would split a path that has a comma.
  const settings = { ...SETTINGS, context: { includeDirectories: [root] } }
  const printed = yield* withSettingsFile('.gemini/settings.json', settings, (cwd) =>
    runProgram({ command: COMMAND.split(' '), cwd, input, env }),
  )
  return printed.replace(/\\+@/g, '@')
})
