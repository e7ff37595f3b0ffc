/** A member of a workspace. */
export interface WorkspacePackage {
  /** Relative to the root, with forward slashes. */
  readonly dir: string
  /** The names that its manifest and its folder give it. */
  readonly names: ReadonlyArray<string>
}

/** What filters may ask about a repository. Every answer comes from one index, built once. */
export interface Checkout {
  /** The working tree, then the main checkout if this is a worktree. */
  readonly roots: ReadonlyArray<string>
  /** The project's names and aliases. */
  readonly names: ReadonlyArray<string>
  readonly packages: ReadonlyArray<WorkspacePackage>
  /** The names of the commits' authors. */
  readonly authors: ReadonlyArray<string>
  /** The text of the root's and the packages' READMEs. */
  readonly readme: string
  /** What agents here are told already: the hand-written text of every context file and rule file. */
  readonly instructions?: string | undefined
  /** Every tracked file, link and submodule, from the root. */
  readonly paths?: ReadonlyArray<string> | undefined
  /** The files and folders whose path is, or ends in, the given one. */
  readonly findPath: (path: string) => ReadonlyArray<string>
  /** Every tracked file of the given name, in any folder. */
  readonly findFiles: (name: string) => ReadonlyArray<string>
  readonly isIgnored: (path: string) => boolean
  /** The folders of the packages whose files hold the identifier, `.` for the rest of the repository. */
  readonly findIdentifier: (identifier: string) => ReadonlyArray<string>
  /** For each of some pieces of text that the files hold whole, those files. It reads them all again, so ask once. */
  readonly findText?: ((pieces: ReadonlyArray<string>) => ReadonlyMap<string, ReadonlyArray<string>>) | undefined
  /** Whether a token or an address is a git object's id, or stands in a tracked file that is not memory or for agents. */
  readonly vouchesFor?: ((text: string, except?: ReadonlySet<string>) => boolean) | undefined
  /** Whether documents hold the identifier, and no code does. */
  readonly isOnlyInProse?: ((identifier: string) => boolean) | undefined
  /** The same as `findIdentifier` for a lower-case word in the name of a file, a folder or a dependency. */
  readonly findWord: (word: string) => ReadonlyArray<string>
  /** Whether a manifest, a Makefile or a justfile defines the script. */
  readonly hasScript: (name: string) => boolean
  /** The names of the declared dependencies, in lower case. */
  readonly dependencies: ReadonlySet<string>
  /** The words of file names, folder names, dependencies and compound identifiers, in lower case. */
  readonly vocabulary: ReadonlySet<string>
  /** Whether a word recurs in the names of the repository's files, as the words of its domain do. */
  readonly isCentral: (word: string) => boolean
  /** Every word in the tracked text, in lower case. */
  readonly words: ReadonlySet<string>
  /** The tracked files that a sparse checkout leaves out. Their paths are known, but not their text. */
  readonly unseen?: ReadonlySet<string> | undefined
}

/** The answers of a repository that holds nothing. */
export const EMPTY_CHECKOUT: Checkout = {
  roots: [],
  names: [],
  packages: [],
  authors: [],
  readme: '',
  findPath: () => [],
  findFiles: () => [],
  isIgnored: () => false,
  findIdentifier: () => [],
  findWord: () => [],
  hasScript: () => false,
  dependencies: new Set(),
  vocabulary: new Set(),
  isCentral: () => false,
  words: new Set(),
}

/** Tells the folder of the innermost package that holds a path, or `.` if none does. */
export const ownerOf = (packages: ReadonlyArray<WorkspacePackage>): ((path: string) => string) => {
  const dirs = new Set(packages.map(({ dir }) => dir))
  return (path) => {
    for (let end = path.length; end > 0; end = path.lastIndexOf('/', end - 1))
      if (dirs.has(path.slice(0, end))) return path.slice(0, end)
    return '.'
  }
}
