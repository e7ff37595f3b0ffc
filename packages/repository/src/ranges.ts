// Reads which versions the repository asks for: of packages, of languages and of the servers that it runs.

import { Predicate } from 'effect'
import { parse } from 'jsonc-parser'
import { NOT_OURS, readSource } from './contents.ts'

type Asked = readonly [name: string, range: string]
type Reader = (source: string) => Array<Asked>

const inJson =
  (...fields: ReadonlyArray<string>): Reader =>
  (source) => {
    const manifest: unknown = parse(source)
    const tables = fields.map((field) => Predicate.hasProperty(manifest, field) && manifest[field])
    return tables
      .filter(Predicate.isObject)
      .flatMap((table) => Object.entries(table).map(([name, range]): Asked => [name, String(range)]))
  }

/** Reads the groups `name` and `range` of each match. A pattern that is about one thing only is given its name. */
const matching =
  (pattern: RegExp, name?: string): Reader =>
  (source) =>
    [...source.matchAll(pattern)].map(({ groups }) => [name ?? groups?.name ?? '', groups?.range ?? ''])

/** For a place that gives the least version without a sign that says so. */
const atLeast =
  (read: Reader): Reader =>
  (source) =>
    read(source).map(([name, range]) => [name, `>=${range}`])

const IMAGE = matching(/^\s*(?:FROM(?: --\S+)?|image:) +["']?(?:\S*\/)?(?<name>[\w-]+):(?<range>[^\s"']+)/gim)
const REQUIREMENT = matching(/(?:^|")(?<name>[\w.-]+)(?:\[[\w,-]+\])? *(?<range>[=>~]=[\d., <]+)/gm)
const TOML_ENTRY = matching(/^(?<name>[\w-]+) *= *(?:\{.*\bversion *= *)?"(?<range>[~^>=]*\d[^"]*)"/gm)
const WHOLE_FILE = /^\D*(?<range>\d\S*)/g

/** Each kind of file that asks for versions, by its path. */
const READERS: ReadonlyArray<readonly [RegExp, ...ReadonlyArray<Reader>]> = [
  [
    /\/package\.json$/,
    inJson('dependencies', 'devDependencies', 'peerDependencies', 'optionalDependencies', 'engines'),
    matching(/"packageManager": *"(?<name>\w+)@(?<range>[\d.]+)/g),
  ],
  [/\/pnpm-workspace\.yaml$/, matching(/^ +["']?(?<name>[\w@/.-]+)["']?: ["']?(?<range>[~^]?\d[\w.-]*)/gm)],
  [/\/composer\.json$/, inJson('require', 'require-dev')],
  [/\/Gemfile$/, matching(/^\s*gem ["'](?<name>[\w-]+)["'], *["'](?<range>[^"']+)/gm)],
  [/\/Cargo\.toml$/, TOML_ENTRY],
  [/\/requirements[\w-]*\.txt$/, REQUIREMENT],
  [/\/pyproject\.toml$/, REQUIREMENT, TOML_ENTRY, matching(/^requires-python *= *["'](?<range>[^"']+)/gm, 'python')],
  [/\/go\.mod$/, atLeast(matching(/^go (?<range>\S+)/gm, 'go')), matching(/\/(?<name>[\w-]+)\/v\d+ v(?<range>\S+)$/gm)],
  [
    /\/pom\.xml$/,
    matching(/<(?:java\.version|maven\.compiler\.(?:release|source))>(?:1\.)?(?<range>\d+)</g, 'java'),
    matching(/spring-boot-starter-parent<\/artifactId>\s*<version>(?<range>[^<]+)/g, 'spring-boot'),
  ],
  [
    /\/build\.gradle(?:\.kts)?$/,
    matching(/(?:JavaLanguageVersion\.of\(|jvmToolchain\(|JavaVersion\.VERSION_(?:1_)?)(?<range>\d+)/g, 'java'),
    matching(/org\.springframework\.boot["']\)? version ["'](?<range>[^"']+)/g, 'spring-boot'),
  ],
  [/\.(?:csproj|props)$/, matching(/(?<=<TargetFrameworks?>[\w.;-]{0,80})\bnet(?<range>\d+\.\d)/g, '.net')],
  [/\/(?:[\w.-]*compose[\w.-]*\.ya?ml|[\w.-]*(?:Docker|Container)file[\w.-]*)$/, IMAGE],
  [
    /^\/\.github\/workflows\//,
    IMAGE,
    // An action that is pinned to a commit or a branch gives an empty range, which allows any version.
    matching(/\buses: *["']?(?<name>[\w./-]+)@(?<range>v\d[\d.]*)?/g),
    matching(/\b(?<name>node|go|python|java|ruby|php)-version: *(?<range>[^$\n]+)$/gm),
  ],
  [/\/\.(?:nvmrc|node-version)$/, matching(WHOLE_FILE, 'node')],
  [/\/\.python-version$/, matching(WHOLE_FILE, 'python')],
  [/\/\.ruby-version$/, matching(WHOLE_FILE, 'ruby')],
  [/\/\.tool-versions$/, matching(/^(?<name>\w+) +(?<range>\d\S*)/gm)],
]

/** What images and version managers call by another name. */
const SAME_AS: ReadonlyMap<string, string> = new Map([
  ['golang', 'go'],
  ['nodejs', 'node'],
  ['postgresql', 'postgres'],
])

const readAll = (root: string, paths: ReadonlyArray<string>): Map<string, Array<string>> => {
  const ranges = new Map<string, Array<string>>()
  for (const path of paths) {
    const [, ...readers] = READERS.find(([pattern]) => pattern.test(`/${path}`)) ?? []
    const source = readers.length > 0 && !NOT_OURS.test(path) ? readSource(root, path) : ''
    for (const [given, range] of readers.flatMap((read) => read(source))) {
      const name = SAME_AS.get(given) ?? given.toLowerCase()
      // A catalog's entry is read where the catalog is.
      if (!range.startsWith('catalog:') && !ranges.get(name)?.push(range)) ranges.set(name, [range])
    }
  }
  return ranges
}

/** Gives every range that some files ask for, by a name in lower case. They are read at the first question. */
export const readRanges = (root: string, paths: ReadonlyArray<string>): ((name: string) => ReadonlyArray<string>) => {
  let ranges: Map<string, Array<string>> | undefined
  return (name) => {
    ranges ??= readAll(root, paths)
    return ranges.get(name) ?? []
  }
}
