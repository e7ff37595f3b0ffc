import { createHash } from 'node:crypto'
import { existsSync, realpathSync } from 'node:fs'
import { join } from 'node:path'
import { type Memory, ReadFailed, Reporter, SourceUnreachable } from '@repolore/core'
import {
  isWithin,
  policyOf,
  type Query,
  type Reading,
  type RecordVerdict,
  relativeToRoot,
  type Source,
  type SourceError,
  type SourceFiles,
  stampOf,
  unreadable,
} from '@repolore/core/internal'
import { fileDatesAt } from '@repolore/repository/internal'
import { Array as Arrays, Effect, Result } from 'effect'
import { latest } from '../dates.ts'
import { listFiles, type StoreFile } from './listing.ts'
import { readMemories } from './read.ts'
import type { Site, Store } from './store.ts'

/** Where a source is, and how far it is trusted. */
export interface Place extends StoreFile {
  readonly site: Site
  /** The kinds of store that may lie below it. */
  readonly nested?: ReadonlyArray<Store>
  /** Whether a file's place shows that it is about the site's repository. */
  readonly owns?: (file: string) => boolean
  /** It came with a clone, so its links must not lead out of the checkout. */
  readonly isConfined?: boolean
  /** The user did not name it, so a failure to read it is only a warning. */
  readonly isOptional?: boolean
  /** Kinds that are left out. */
  readonly without?: ReadonlyArray<string> | undefined
}

const labelOf = ({ store, path, site, isConfined }: Place): string =>
  store.label ?? (isConfined ? relativeToRoot(path, site.repository?.root ?? '') : path)

const staysInside = (file: string, { checkouts }: Site): boolean => {
  const real = Result.getOrElse(
    Result.try(() => realpathSync.native(file)),
    () => file,
  )
  return checkouts.some((root) => isWithin(real, root) && !isWithin(real, join(root, '.git')))
}

const weighRecords = (files: ReadonlyArray<StoreFile>): Array<RecordVerdict> =>
  Object.values(Arrays.groupBy(files, ({ store }) => store.kind)).flatMap(
    (own) => own[0].store.weighRecords?.(own.map(({ path }) => path)) ?? [],
  )

const list = Effect.fnUntraced(function* (place: Place): Effect.fn.Return<SourceFiles, SourceError> {
  const { path, store, site, nested = [], owns, isConfined, without } = place
  if (!existsSync(path))
    return yield* new SourceUnreachable({
      message: `There is nothing at ${path}.`,
      remedy: 'Give --from a folder of Markdown notes, one such file or a Pieces export.',
    })
  const { warn } = yield* Reporter
  const isAllowed = (file: string): boolean => {
    if (!isConfined || staysInside(file, site)) return true
    warn(`Skipped ${file}: it is a link that leads out of the repository. To read it, name it with --from.`)
    return false
  }
  if (!isAllowed(path)) return { files: [], folders: [] }
  const real = realpathSync.native(path)
  const { files, folders, unread } = yield* Effect.try({
    try: () => listFiles({ path: real, store }, nested, site, warn),
    catch: (cause) => (cause instanceof ReadFailed ? cause : unreadable(path, cause)),
  })
  const dates = yield* Effect.cached(fileDatesAt(real))
  const wanted = files.filter((file) => !without?.includes(file.store.kind) && isAllowed(file.path))
  const records = weighRecords(wanted)
  const leftOut = new Set(records.flatMap((record) => (record.leftOut ? record.path : [])))
  return {
    folders,
    records,
    unread: [...unread, ...leftOut],
    files: wanted
      .filter((file) => !leftOut.has(file.path))
      .map((file) => ({
        path: file.path,
        read: readMemories(file, { site, dates, belongs: owns?.(file.path) ?? false }),
      })),
  }
})

const listOrWarn = (place: Place): Effect.Effect<SourceFiles, SourceError> =>
  Effect.catch(list(place), ({ message }) =>
    Effect.map(Reporter, ({ warn }) => {
      warn(`The ${place.store.kind} source was skipped. ${message}`)
      return { files: [], folders: [] }
    }),
  )

const read = Effect.fnUntraced(function* (
  { files, records = [] }: SourceFiles,
  { since, isDefaultWindow }: Query,
  place: Place,
): Effect.fn.Return<Reading, SourceError> {
  const { isOptional } = place
  const outer = yield* Reporter
  let hasWarned = false
  const warn = (text: string): void => {
    hasWarned = true
    outer.warn(text)
  }
  const reporter = { ...outer, warn }
  const memories: Array<Memory> = []
  let newest: Date | undefined
  let isTimeless = true
  const failures: Array<SourceError> = []
  for (const [index, file] of files.entries()) {
    if (index % 200 === 0) reporter.progress(`Reading files: ${index} of ${files.length}`)
    const result = yield* Effect.result(Effect.provideService(file.read, Reporter, reporter))
    if (Result.isFailure(result)) failures.push(result.failure)
    for (const memory of Result.getOrElse(result, () => [])) {
      const { hasWindow } = policyOf(memory)
      newest = latest([newest, memory.created])
      isTimeless &&= !hasWindow
      if (!since || memory.created >= since || (isDefaultWindow && !hasWindow)) memories.push(memory)
    }
  }
  // With nothing read, going on would report a failure as "no memories".
  if (failures[0] && !newest && !isOptional) return yield* failures[0]
  for (const { message } of failures) reporter.warn(`${message}. It was skipped.`)
  // A tool that changes its format must not look like a tool that has learnt nothing.
  if (isOptional && !newest && !hasWarned && files.length + records.length > 0)
    warn(
      `The ${place.store.kind} source at ${labelOf(place)} yields no memory: its files are empty, left out on purpose, ` +
        `or in a format that repolore does not know. \`repolore sources\` lists what is read, and --without ${place.store.kind} leaves it out.`,
    )
  return { memories, newest, isTimeless }
})

/** A folder or a file of one store, as a source. */
export const folderSource = (place: Place): Source => {
  const files = place.isOptional ? listOrWarn(place) : list(place)
  return {
    kind: place.store.kind,
    label: labelOf(place),
    path: place.path,
    files,
    read: (query) => Effect.flatMap(files, (listed) => read(listed, query, place)),
    stamp: Effect.map(files, (listed) =>
      listed.files
        .reduce((hash, { path }) => hash.update(`${path} ${stampOf(path)}`), createHash('sha1'))
        .digest('hex'),
    ),
  }
}
