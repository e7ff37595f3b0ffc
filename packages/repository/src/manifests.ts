import { readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { decodeText } from '@repolore/core/internal'
import { parse as parseJson } from 'jsonc-parser'
import { parse as parseToml } from 'smol-toml'
import { parse as parseYaml } from 'yaml'

/** What a manifest or a task file declares. */
export interface Manifest {
  readonly name?: string | undefined
  readonly dependencies?: ReadonlyArray<string>
  readonly scripts?: ReadonlyArray<string>
  /** Globs of workspace members, relative to the file. One that starts with `!` excludes. */
  readonly members?: ReadonlyArray<string>
  /** The folders of a crate's local dependencies, by name, relative to the file. An inherited one has none. */
  readonly localDependencies?: ReadonlyArray<readonly [name: string, folder: string | undefined]>
  /** Those that a Cargo workspace declares for its members to inherit. */
  readonly sharedDependencies?: ReadonlyMap<string, string | undefined>
  /** uv leaves it out of any workspace. */
  readonly isUnmanaged?: boolean
}

const at = (value: unknown, path: string): unknown =>
  path.split('.').reduce((inner, key) => (inner as Record<string, unknown> | undefined)?.[key], value)
const text = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined)
const strings = (value: unknown): Array<string> =>
  Array.isArray(value) ? value.flatMap((item) => text(item) ?? []) : []
const keys = (value: unknown, ...paths: Array<string>): Array<string> =>
  paths.flatMap((path) => Object.keys(at(value, path) ?? {}))
const captures = (source: string, pattern: RegExp): Array<string> =>
  [...source.matchAll(pattern)].flatMap((match) => match[1] ?? [])
const members = (workspace: unknown): Array<string> => [
  ...strings(at(workspace, 'members')),
  ...strings(at(workspace, 'exclude')).map((glob) => `!${glob}`),
]
const lastOfModule = (module: string): string => module.replace(/\/v\d+$/, '').replace(/.*\//, '')

const nodePackage = (json: unknown): Manifest => {
  return {
    name: text(at(json, 'name')),
    dependencies: keys(json, 'dependencies', 'devDependencies', 'peerDependencies', 'optionalDependencies'),
    scripts: keys(json, 'scripts'),
    members: [...strings(at(json, 'workspaces')), ...strings(at(json, 'workspaces.packages'))],
  }
}

const denoJson = (source: string): Manifest => {
  const json: unknown = parseJson(source)
  return {
    name: text(at(json, 'name')),
    dependencies: keys(json, 'imports').map((name) => name.replace(/\/$/, '')),
    scripts: keys(json, 'tasks'),
    members: [...strings(at(json, 'workspace')), ...strings(at(json, 'workspace.members'))],
  }
}

const composerJson = (source: string): Manifest => {
  const json: unknown = parseJson(source)
  return {
    name: text(at(json, 'name')),
    dependencies: keys(json, 'require', 'require-dev'),
    scripts: keys(json, 'scripts'),
  }
}

const pyproject = (source: string): Manifest => {
  const toml = parseToml(source)
  const groups = ['project.optional-dependencies', 'dependency-groups'].flatMap((path) =>
    Object.values(at(toml, path) ?? {}),
  )
  const requirements = [at(toml, 'project.dependencies'), ...groups].flatMap(strings)
  return {
    name: text(at(toml, 'project.name') ?? at(toml, 'tool.poetry.name')),
    dependencies: [
      ...requirements.flatMap((line) => captures(line, /^([\w.-]+)/g)),
      ...keys(toml, 'tool.poetry.dependencies'),
    ],
    scripts: keys(toml, 'project.scripts', 'tool.poetry.scripts'),
    members: members(at(toml, 'tool.uv.workspace')),
    isUnmanaged: at(toml, 'tool.uv.managed') === false,
  }
}

const cargoToml = (source: string): Manifest => {
  const toml = parseToml(source)
  const tables = [toml, ...Object.values(at(toml, 'target') ?? {})].flatMap((owner) =>
    ['dependencies', 'dev-dependencies', 'build-dependencies'].map((key) => at(owner, key)),
  )
  const local = (table: unknown): Array<readonly [string, string | undefined]> =>
    Object.entries(table ?? {})
      .filter(([, entry]) => at(entry, 'path') || at(entry, 'workspace'))
      .map(([name, entry]) => [name, text(at(entry, 'path'))])
  return {
    localDependencies: tables.flatMap(local),
    sharedDependencies: at(toml, 'workspace') ? new Map(local(at(toml, 'workspace.dependencies'))) : undefined,
    name: text(at(toml, 'package.name')),
    dependencies: keys(toml, 'dependencies', 'dev-dependencies', 'build-dependencies', 'workspace.dependencies'),
    members: members(at(toml, 'workspace')),
  }
}

const goMod = (source: string): Manifest => ({
  name: captures(source, /^[ \t]*module[ \t]+"?([^\s"]+)/gm).map(lastOfModule)[0],
  dependencies: captures(source, /^[ \t]*(?:require[ \t]+)?(\S+)[ \t]+v\d/gm).map(lastOfModule),
})

const goWork = (source: string): Manifest => ({
  members: captures(source.replace(/\/\/.*/g, ''), /^[ \t]*use[ \t]*(\([^)]*\)|"[^"]+"|\S+)/gm).flatMap((use) =>
    captures(use, /("[^"]+"|[^\s()"]+)/g).map((folder) => folder.replaceAll('"', '')),
  ),
})

const csproj = (source: string, fileName: string): Manifest => ({
  name: captures(source, /<AssemblyName>([^<$]+)</gi)[0] ?? fileName.replace(/\.csproj$/i, ''),
  dependencies: captures(source, /<PackageReference\s[^>]*?Include\s*=\s*["']([^"']+)/gi),
})

const taskFile = (source: string): Manifest => ({
  scripts: captures(source, /^@?(\w[^:=\n]*):(?!=)/gm).flatMap((targets) => targets.trim().split(/\s+/)),
})

const READERS: ReadonlyArray<readonly [RegExp, (source: string, fileName: string) => Manifest]> = [
  [/^package\.json$/i, (source) => nodePackage(parseJson(source))],
  // YAML reads the bare keys and single quotes of JSON5, once its comments are gone.
  [/^package\.(?:yaml|json5)$/i, (source) => nodePackage(parseYaml(source.replace(/(?<=^|\s)\/\/.*/gm, '')))],
  [/^deno\.jsonc?$/i, denoJson],
  [/^composer\.json$/i, composerJson],
  [/^pyproject\.toml$/i, pyproject],
  [/^cargo\.toml$/i, cargoToml],
  [/^go\.mod$/i, goMod],
  [/^go\.work$/i, goWork],
  [/\.csproj$/i, csproj],
  [/^gemfile$/i, (source) => ({ dependencies: captures(source, /^[ \t]*gem[ \t(]+["']([^"']+)/gm) })],
  [/^pnpm-workspace\.yaml$/i, (source) => ({ members: strings(at(parseYaml(source), 'packages')) })],
  [/^(?:(?:gnu)?makefile|justfile)$|\.mk$/i, taskFile],
]

/** Reads a file if it is a manifest. One that cannot be read gives the reason instead. */
export const readManifest = (root: string, path: string): Manifest | Error | undefined => {
  const fileName = basename(path)
  const reader = READERS.find(([pattern]) => pattern.test(fileName))?.[1]
  try {
    return reader?.(decodeText(readFileSync(join(root, path))), fileName)
  } catch (cause) {
    return cause instanceof Error ? cause : new Error(String(cause))
  }
}
