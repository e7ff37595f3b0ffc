// How each kind of name is known in the lines that history shows.

import type { Checkout } from '@repolore/core'

/** A kind of name, as history is searched for it. */
export interface NameKind {
  /** The files that may hold one. */
  readonly pathspecs: ReadonlyArray<string>
  /** What one is made of. */
  readonly token: RegExp
  /** The names by which a text may call one, if there is more than the token itself. */
  readonly namesOf?: (token: string) => ReadonlyArray<string>
  /** An extended regular expression, as git reads it, for a line that holds any of some names. */
  readonly lineWith: (names: string) => string
  /** Whether a line defines it, by what stands before and after it. */
  readonly defines: (before: string, after: string) => boolean
  /** Whether a line shows that it is the repository's own. A kind with no such test is shown by its definition only. */
  readonly isOwn?: (before: string, name: string, after: string, path: string) => boolean
  /** Whether the checkout has a name that stands in its place. A kind that is never renamed has no such test. */
  readonly isPresent?: (name: string, checkout: Checkout) => boolean
}

const inAnyFolder = (...names: ReadonlyArray<string>): Array<string> => names.map((name) => `:(glob,icase)**/${name}`)

/** What stands before a name where the common languages define it. */
const DEFINING =
  /\b(?:const|let|var|val|function\*?|def|fn|fun|func(?: \([^)]*\))?|class|interface|type|struct|enum|trait|module|define|table(?: if not exists)?)\s+["`]?$/i

const isMember = (before: string, after: string): boolean =>
  /^[\s"'\w<>[\],*&]*$/.test(before) &&
  !/\b(?:if|while|return|await|for|new)\b/.test(before) &&
  /^["']?\??\s*(?::|=(?!=)|\(.*\{\s*$)/.test(after)

const COMMENT = /^\s*(?:\/[/*]|[#*] )/
/** These languages write their own names in snake case, so one in camel case comes from outside. */
const IN_SNAKE_CASE = /\.(?:py|rb|rs)$/
const TEST_FILE = /\/(?:tests?|__tests__|spec|fixtures)\/|[._](?:test|spec)\.\w+$/

/** A definition, a string, a constant or a variable of the environment. A call, an import or a member's use is none. */
const isOwnSymbol = (before: string, name: string, after: string, path: string): boolean => {
  if (COMMENT.test(before)) return false
  if (DEFINING.test(before)) return true
  // A test is full of sample data, and of what it fakes.
  if (TEST_FILE.test(path)) return false
  // A key in quotes, such as `query["pageSize"]`, is how code talks to an outside service.
  const isQuotedCamelCase = /^[a-z]+[A-Z]/.test(name) && /^["']/.test(after)
  if (isQuotedCamelCase && (/^.[:\]]/.test(after) || IN_SNAKE_CASE.test(path))) return false
  // A key with a value, such as `initialData: [],`, may as well be an option of a library.
  if (/^[a-z]+[A-Z]/.test(name) && before.trim() === '' && /^: (?![A-Z]|\(|async ).*[,{[]$/.test(after)) return false
  const isDeclaredWithType =
    /^\s*(?:[\w<>[\],?*&:]+ )+[*&]?$/.test(before) &&
    !/\b(?:return|await|new|throw|import|from|use|if|in)\b/.test(before)
  const isField = /^\s*(?:(?:self|this)\.|@)?$/.test(before) && /^(?: :?= | +[\w*[])/.test(after)
  const isText = /["'`:-]$/.test(before) && !/(?:::|``)$/.test(before)
  return isMember(before, after) || isDeclaredWithType || isField || isText || !/[a-z]/.test(name)
}

/** An identifier in code. */
export const SYMBOL: NameKind = {
  pathspecs: ['md', 'mdc', 'mdx', 'rst', 'txt', 'adoc', 'lock', 'map', 'min.js'].map(
    (ending) => `:(exclude)*.${ending}`,
  ),
  token: /[\w$]+/g,
  lineWith: (names) => `(^|[^A-Za-z0-9_$])${names}([^A-Za-z0-9_$]|$)`,
  defines: (before, after) => DEFINING.test(before) || isMember(before, after),
  isOwn: isOwnSymbol,
  isPresent: (name, checkout) => checkout.findIdentifier(name).length > 0,
}

/** A script of a manifest, or a target of a task file. */
export const SCRIPT: NameKind = {
  pathspecs: inAnyFolder('package.json', 'composer.json', 'pyproject.toml', '*makefile', 'justfile', '*.mk'),
  token: /[\w.-]+(?::[\w.-]+)*/g,
  lineWith: (names) => `"${names}" *: *"|^@?${names}( [^:=]*)?:([^=]|$)`,
  defines: (before, after) =>
    /^@?$/.test(before) ? /^(?: [^:=]*)?:(?!=)/.test(after) : /^" *: *"(?![~^]?\d)/.test(after),

  isPresent: (name, checkout) => checkout.hasScript(name),
}

/** What stands before and after a dependency's name in each kind of manifest. */
const DECLARATIONS: ReadonlyArray<readonly [before: RegExp, after: RegExp]> = [
  // "zod": "^4.0.0"
  [/"$/, /^" *: *"(?:[~^>=]*\d|catalog:|latest")/],
  // serde = "1", or serde = { version = "1" }
  [/^$/, /^ *= *(?:"[~^>=]*\d|\{.*\bversion\b)/],
  // "httpx>=0.27", with or without its quotes
  [/^\s*"?$/, /^(?:\[[\w,-]+\])? *[=>~]=/],
  // github.com/spf13/cobra v1.8.0
  [/^(?:\s*|require )$/, /^ v\d\S*$/],
  // gem "puma"
  [/^\s*gem ["']$/, /^["']/],
]

/** A package that a manifest asks for. One that takes its place is another package, and no new name. */
export const DEPENDENCY: NameKind = {
  pathspecs: inAnyFolder(
    'package.json',
    'composer.json',
    'pyproject.toml',
    'cargo.toml',
    'gemfile',
    'go.mod',
    'requirements*.txt',
  ),
  token: /[\w@][\w./-]*/g,
  // Prose calls `@radix-ui/react-tabs` by its maker, and a Go module by its last part.
  namesOf: (token) => [token, /^@([a-z\d]+)/.exec(token)?.[1] ?? token.replace(/\/v\d+$/, '').replace(/.*\//, '')],
  lineWith: (names) => `(^|["' @/])${names}([^A-Za-z0-9_]|$)`,
  defines: (before, after) => DECLARATIONS.some(([opening, closing]) => opening.test(before) && closing.test(after)),
}
