import { statSync } from 'node:fs'
import { dirname } from 'node:path'
import { messageOf, walkFolder } from '@repolore/core/internal'
import type { Store } from './store.ts'

/** A file that may hold memories, and the store that knows its format. */
export interface StoreFile {
  readonly path: string
  readonly store: Store
}

const MARKDOWN = /\.(?:md|markdown)$/i

/** The known store that a path is or lies in, and that store's top. */
export const enclosingStore = (path: string, stores: ReadonlyArray<Store>): StoreFile | undefined => {
  const store = stores.find(({ isRoot }) => isRoot?.(path))
  if (store) return { path, store }
  return dirname(path) === path ? undefined : enclosingStore(dirname(path), stores)
}

/** Lists the files at a path. A store of a known kind that lies below it is listed as that kind. */
export const listFiles = (
  { path, store }: StoreFile,
  stores: ReadonlyArray<Store>,
  warn: (text: string) => void,
): { files: Array<StoreFile>; folders: Array<string> } => {
  if (store.list) {
    const { files, folders } = store.list(enclosingStore(path, [store])?.path ?? path, path)
    return { files: files.map((file) => ({ path: file, store })), folders: [...folders] }
  }
  if (!statSync(path).isDirectory()) return { files: [{ path, store }], folders: [dirname(path)] }

  const nested: Array<StoreFile> = []
  const onSkip = (skipped: string, cause: unknown): void => warn(`Skipped ${skipped}: ${messageOf(cause)}`)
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
      return listFiles(each, stores, warn)
    } catch (cause) {
      onSkip(each.path, cause)
      return []
    }
  })
  return {
    files: [...own.files.map((file) => ({ path: file, store })), ...others.flatMap(({ files }) => files)],
    folders: [...own.folders, ...others.flatMap(({ folders }) => folders)],
  }
}
