import { accessSync, constants, statSync } from 'node:fs'
import { isAbsolute, join } from 'node:path'
import { Result } from 'effect'
import type { Host } from './host.ts'

/** Where POSIX systems look if a host has stripped the PATH from the environment. */
const DEFAULT_PATH = '/usr/bin:/bin'

const isProgram = (path: string): boolean =>
  Result.getOrElse(
    Result.try(() => {
      accessSync(path, constants.X_OK)
      return statSync(path).isFile()
    }),
    () => false,
  )

/** Windows spells the variable `Path`, and a copy of its environment no longer ignores case. */
const variable = ({ env }: Host, name: string): string | undefined =>
  env[name] ?? Object.entries(env).find(([key]) => key.toUpperCase() === name)?.[1]

/**
 * The absolute path of a program on the PATH. Windows, and the libraries that copy it, look in the working folder first,
 * where a clone could have put its own `git.exe` or `claude.cmd`. A relative entry of the PATH would do the same.
 */
export const findProgram = (name: string, host: Host): string | undefined => {
  const isWindows = host.platform === 'win32'
  const windowsEndings = (variable(host, 'PATHEXT') ?? '.COM;.EXE;.BAT;.CMD').toLowerCase().split(';').filter(Boolean)
  const needsEnding = isWindows && !windowsEndings.some((ending) => name.toLowerCase().endsWith(ending))
  const fileNames = needsEnding ? windowsEndings.map((ending) => name + ending) : [name]
  return (variable(host, 'PATH') ?? (isWindows ? '' : DEFAULT_PATH))
    .split(isWindows ? ';' : ':')
    .map((folder) => folder.replace(/^"(.*)"$/, '$1'))
    .filter((folder) => isAbsolute(folder))
    .flatMap((folder) => fileNames.map((fileName) => join(folder, fileName)))
    .find(isProgram)
}

/** What to start for a command that the user gave: a path as it is, and a bare name from the PATH. */
export const resolveProgram = (program: string, host: Host): string | undefined =>
  /[\\/]/.test(program) ? program : findProgram(program, host)
