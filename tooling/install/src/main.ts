// Usage: npm run check:install -- [further node binaries...]. It needs the registry, so `npm test` does not run it.

import { checkCommandTarball, checkGitUrl } from './command.ts'
import { checkLibraries, checkLibraryTesters, checkRedactor } from './libraries.ts'
import { checkPlugins } from './plugins.ts'

await checkPlugins()
await checkCommandTarball([process.execPath, ...process.argv.slice(2)])
await checkRedactor()
checkLibraryTesters()
await checkLibraries()
await checkGitUrl()
