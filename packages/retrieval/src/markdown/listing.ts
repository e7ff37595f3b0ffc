import { existsSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { messageOf, walkFolder } from '@repolore/core/internal'
import type { Site, Store } from './store.ts'

/** A file that may hold memories, and the store that knows its format. */
export interface StoreFile {
  readonly path: string
  readonly store: Store
}

const MARKDOWN = /\.(?:md|markdown)$/i

const enclosingFolder = (folder: string, stores: ReadonlyArray<Store>): StoreFile | undefined => {
  // A repository may itself be called `decisions`, or lie in such a folder.
  if (dirname(folder) === folder || existsSync(join(folder, '.git'))) return undefined
  const store = stores.find(({ isRoot }) => isRoot?.(folder))
  return store ? { path: folder, store } : enclosingFolder(dirname(folder), stores)
}

/** The known store that a path is or lies in, and that store's top. A file's folder says more than its name. */
export const enclosingStore = (path: string, stores: ReadonlyArray<Store>): StoreFile | undefined => {
  const store = stores.find(({ isRoot }) => isRoot?.(path))
  const own = store && { path, store }
  return MARKDOWN.test(path) ? (enclosingFolder(dirname(path), stores) ?? own) : (own ?? enclosingFolder(path, stores))
}

/** Lists the files at a path. A store of a known kind that lies below it is listed as that kind. */
export const listFiles = (
  { path, store }: StoreFile,
  stores: ReadonlyArray<Store>,
  site: Site,
  warn: (text: string) => void,
): { files: Array<StoreFile>; folders: Array<string>; unread: Array<string> } => {
  const onSkip = (skipped: string, cause: unknown): void => warn(`Skipped ${skipped}: ${messageOf(cause)}`)
  if (store.list) {
    const { files, folders, unread = [] } = store.list(enclosingStore(path, [store])?.path ?? path, path, site, onSkip)
    return { files: files.map((file) => ({ path: file, store })), folders: [...folders], unread: [...unread] }
  }
  if (!statSync(path).isDirectory()) return { files: [{ path, store }], folders: [dirname(path)], unread: [] }
  const nested: Array<StoreFile> = []
  const own = walkFolder(path, {
    isWanted: (name) => MARKDOWN.test(name),
    enters: (folder) => {
      const other = stores.find((each) => each !== store && each.isRoot?.(folder))
      if (other) nested.push({ path: folder, store: other })
      return !other
    },
    onSkip,
  })
  const others = nested.flatMap((each) => {
    try {
      return listFiles(each, stores, site, warn)
    } catch (cause) {
      onSkip(each.path, cause)
      return []
    }
  })
  const unread = new Set(own.files.filter((file) => store.skips?.(file, site)))
  return {
    files: [
      ...own.files.flatMap((file) => (unread.has(file) ? [] : { path: file, store })),
      ...others.flatMap(({ files }) => files),
    ],
    folders: [...own.folders, ...others.flatMap(({ folders }) => folders)],
    unread: [...unread, ...others.flatMap((other) => other.unread)],
  }
}
