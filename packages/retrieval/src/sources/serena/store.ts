import { existsSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import type { Host } from '@repolore/core'
import { expandHome, relativeToRoot } from '@repolore/core/internal'
import { Effect, Predicate, Result } from 'effect'
import { parse } from 'yaml'
import { parseAgentNote } from '../../markdown/agent-note.ts'
import { filesAt, inCheckout, inSubfolders, textIfPresent } from '../../markdown/places.ts'
import type { Store } from '../../markdown/store.ts'
import { UnknownFormat } from '../../markdown/store.ts'

/** Serena ships this one. */
const BOILERPLATE = 'memory_maintenance.md'

const settingsAt = (path: string): Readonly<Record<string, unknown>> => {
  const parsed = Result.try(() => parse(textIfPresent(path) ?? '', { uniqueKeys: false, logLevel: 'error' }))
  if (Result.isFailure(parsed)) throw new UnknownFormat(`${path} is not valid YAML`)
  return Predicate.isObject(parsed.success) ? parsed.success : {}
}

const userSettings = ({ env, home }: Host): ReturnType<typeof settingsAt> =>
  settingsAt(join(env.SERENA_HOME || join(home, '.serena'), 'serena_config.yml'))

/** A pattern of Python's, which must match a whole name. Its flags, named groups and anchors are spelt otherwise here. */
const fromPython = (pattern: string): RegExp => {
  const [opening = '', flags = ''] = /^\(\?([aimsu]+)\)/.exec(pattern) ?? []
  const source = pattern
    .slice(opening.length)
    .replaceAll('(?P<', '(?<')
    .replace(/\(\?P=(\w+)\)/g, '\\k<$1>')
    .replace(/^\\A|(?<!\\)\\Z$/g, '')
  return new RegExp(`^(?:${source})$`, flags.includes('i') ? 'i' : '')
}

/** Serena's memories of a project. */
export const serenaStore: Store = {
  kind: 'serena',
  isRoot: (path) => basename(path) === 'memories' && basename(dirname(path)) === '.serena',
  find: Effect.fnUntraced(function* (site) {
    const { host, repository } = site
    if (!repository) return []
    const location = userSettings(host).project_serena_folder_location
    const moved =
      typeof location === 'string' &&
      resolve(
        repository.root,
        expandHome(location, host.home)
          .replaceAll('$projectDir', repository.root)
          .replaceAll('$projectFolderName', basename(repository.root)),
        'memories',
      )
    const atRoot = moved && existsSync(moved) ? [moved] : inCheckout(site, '.serena', 'memories')
    return [...atRoot, ...(yield* inSubfolders(site, '.serena')).map((folder) => join(folder, 'memories'))]
  }),
  list: (root, path, { host }, onSkip) => {
    const ofProject = ['project.yml', 'project.local.yml'].map((name) => settingsAt(join(dirname(root), name)))
    const patterns = [userSettings(host), ...ofProject]
      .flatMap((settings) => settings.ignored_memory_patterns ?? [])
      .map((pattern) => fromPython(String(pattern)))
    const isSkipped = (file: string): boolean => {
      const name = relativeToRoot(file, root)
      return (
        name === BOILERPLATE ||
        name.startsWith('global/') ||
        patterns.some((pattern) => pattern.test(name.slice(0, -3)))
      )
    }
    const { files, folders } = filesAt(path, /\.md$/i, onSkip)
    return { files: files.filter((file) => !isSkipped(file)), folders, unread: files.filter(isSkipped) }
  },
  parse: (path, text) => parseAgentNote(path, text.replace(/`mem:([^`\n]+)`/g, '$1')),
}
