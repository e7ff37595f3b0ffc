import { realpathSync, statSync } from 'node:fs'
import { walkSync } from '@nodelib/fs.walk'
import { Result } from 'effect'

/** How a folder is walked. */
export interface WalkOptions {
  /** Whether a file is wanted, by its name. */
  readonly isWanted: (name: string) => boolean
  /** Whether to look into a folder below the first. */
  readonly enters?: (folder: string) => boolean
  /** Hears of each entry that cannot be read. The walk goes on. */
  readonly onSkip: (path: string, cause: unknown) => void
}

const isHidden = (name: string): boolean => name.startsWith('.') || name === 'node_modules'

/** The wanted files below a folder, and the folders that were looked into. Links are followed, but never in a circle. */
export const walkFolder = (
  root: string,
  { isWanted, enters = () => true, onSkip }: WalkOptions,
): { files: Array<string>; folders: Array<string> } => {
  const folders = new Map([[realpathSync(root), root]])
  const entries = walkSync(root, {
    // Version 3 of the walker takes a followed link for neither a file nor a folder.
    followSymbolicLinks: true,
    throwErrorOnBrokenSymbolicLink: false,
    deepFilter: ({ name, path }) => {
      if (isHidden(name) || folders.has(realpathSync(path)) || !enters(path)) return false
      folders.set(realpathSync(path), path)
      return true
    },
    entryFilter: ({ name, path, dirent }) => {
      if (isHidden(name)) return false
      if (dirent.isSymbolicLink() && (isWanted(name) || !name.includes('.')))
        onSkip(path, new Error('it is a link to nothing'))
      return dirent.isFile() && isWanted(name)
    },
    errorFilter: (error) => {
      if (error.path !== root) onSkip(error.path ?? root, error)
      return error.path !== root
    },
  })
  return { files: entries.map(({ path }) => path), folders: [...folders.values()] }
}

/** A value that differs once a file or a folder has changed. */
export const stampOf = (path: string): number | undefined =>
  Result.getOrUndefined(Result.try(() => statSync(path).ctimeMs))
