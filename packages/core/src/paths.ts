import { relative, sep } from 'node:path'
import isPathInside from 'is-path-inside'
import type { Origin } from './model.ts'

/** Whether a path is a folder or lies below it. Links are not followed. */
export const isWithin = (path: string, folder: string): boolean =>
  relative(folder, path) === '' || isPathInside(path, folder)

/** A path below a root as git spells it: relative, with forward slashes. Any other path stays as it is. */
export const relativeToRoot = (path: string, root: string): string =>
  isWithin(path, root) ? relative(root, path).split(sep).join('/') : path

/** An origin as people and editors write it: `path:line`, or a record's kind and id. */
export const formatOrigin = ({ kind, path, line, id }: Origin): string =>
  path ? [path, line].filter(Boolean).join(':') : [kind, id].filter(Boolean).join(' ')
