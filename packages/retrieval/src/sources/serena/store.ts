import { existsSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import type { Host } from '@repolore/core'
import { expandHome, relativeToRoot } from '@repolore/core/internal'
import { Predicate, Result } from 'effect'
import { parse } from 'yaml'
import { parseAgentNote } from '../../markdown/agent-note.ts'
import { filesAt, inCheckout, textIfPresent } from '../../markdown/places.ts'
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

/** Serena's memories of a project. */
export const serenaStore: Store = {
  kind: 'serena',
  isRoot: (path) => basename(path) === 'memories' && basename(dirname(path)) === '.serena',
  find: (site) => {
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
    return moved && existsSync(moved) ? [moved] : inCheckout(site, '.serena', 'memories')
  },
  list: (root, path, { host }, onSkip) => {
    const patterns = [userSettings(host), settingsAt(join(dirname(root), 'project.yml'))]
      .flatMap((settings) => settings.ignored_memory_patterns ?? [])
      .map((pattern) => new RegExp(`^(?:${pattern})$`))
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
