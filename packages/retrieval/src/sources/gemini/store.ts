import { createHash } from 'node:crypto'
import { basename, join } from 'node:path'
import { Option, Schema } from 'effect'
import { parseAgentNote } from '../../markdown/agent-note.ts'
import { isOwnFolder, textIfPresent } from '../../markdown/places.ts'
import type { Site, Store } from '../../markdown/store.ts'
import { UnknownFormat } from '../../markdown/store.ts'

const Registry = Schema.fromJsonString(Schema.Struct({ projects: Schema.Record(Schema.String, Schema.String) }))

/** The ids of the folders that Gemini CLI was started in. Before it had a registry, an id was the path's hash. */
const idsFor = (folder: string, site: Site): Array<string> => {
  const path = join(folder, 'projects.json')
  const registry = Schema.decodeUnknownOption(Registry)(textIfPresent(path) ?? '{"projects":{}}')
  if (Option.isNone(registry)) throw new UnknownFormat(`${path} is not in a format that repolore knows`)
  return [
    ...Object.entries(registry.value.projects).flatMap(([started, id]) =>
      isOwnFolder(started, site) ? basename(id) : [],
    ),
    ...site.checkouts.map((checkout) => createHash('sha256').update(checkout).digest('hex')),
  ]
}

/** Gemini CLI's memory of one project. What it adds to the user's own GEMINI.md names no repository, and is not read. */
export const geminiStore: Store = {
  kind: 'gemini',
  isRoot: (path) => /[\\/]\.gemini[\\/]tmp[\\/][^\\/]+[\\/]memory$/.test(path),
  find: (site) => {
    const home = site.host.env.GEMINI_CLI_HOME || site.host.home
    // In its sandbox on macOS, Gemini CLI keeps a second registry and store in the cache.
    const folders = site.repository ? [join(home, '.gemini'), join(home, '.cache', '.gemini')] : []
    return folders.flatMap((folder) => idsFor(folder, site).map((id) => join(folder, 'tmp', id, 'memory')))
  },
  skips: (file) => /[\\/]memory[\\/]skills[\\/]/.test(file),
  parse: parseAgentNote,
}
