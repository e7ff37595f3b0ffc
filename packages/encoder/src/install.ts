import { appendFileSync, existsSync, mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import {
  CallFailed,
  Host,
  ReadFailed,
  type RepoloreError,
  Reporter,
  SourceUnreachable,
  type WriteFailed,
} from '@repolore/core'
import { codeOf, messageOf, readIfPresent, replaceFile, unwritable, vectorFile } from '@repolore/core/internal'
import { Effect, Predicate } from 'effect'
import { FILES, isIntact, MODEL, type ModelFile, modelFolder } from './model.ts'

const HUB = 'https://huggingface.co'
/** A download that brings nothing for this long has stalled. */
const STALL_MS = 60_000
const BAR = 24

const showProgress = ({ progress }: Reporter, { path, bytes }: ModelFile, done: number): void =>
  progress(
    `[${'#'.repeat(Math.min(BAR, Math.round((BAR * done) / bytes))).padEnd(BAR, '-')}] ${(done / 1e6).toFixed(1)} of ${(bytes / 1e6).toFixed(1)} MB ${path}`,
  )

/** Adds to a partial file what it lacks. A server that cannot resume sends it all again. */
const download = async (
  url: string,
  partial: string,
  file: ModelFile,
  { reporter, env }: { readonly reporter: Reporter; readonly env: Host['env'] },
  interrupted: AbortSignal,
): Promise<void> => {
  let done = statSync(partial, { throwIfNoEntry: false })?.size ?? 0
  if (done >= file.bytes) return
  // Node's own fetch takes no notice of proxies. The library is large, so only a download loads it.
  const { EnvHttpProxyAgent, fetch } = await import('undici')
  const dispatcher = new EnvHttpProxyAgent({
    httpProxy: env.http_proxy ?? env.HTTP_PROXY ?? '',
    httpsProxy: env.https_proxy ?? env.HTTPS_PROXY ?? '',
    noProxy: env.no_proxy ?? env.NO_PROXY ?? '',
  })
  const stall = new AbortController()
  const timer = setTimeout(() => stall.abort(new Error(`nothing came for ${STALL_MS / 1000} s`)), STALL_MS)
  try {
    const headers = { 'accept-encoding': 'identity', ...(done > 0 && { range: `bytes=${done}-` }) }
    const response = await fetch(url, { headers, dispatcher, signal: AbortSignal.any([interrupted, stall.signal]) })
    if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`)
    if (response.status !== 206) {
      done = 0
      writeFileSync(partial, '')
    }
    for await (const chunk of response.body) {
      appendFileSync(partial, chunk)
      done += chunk.length
      timer.refresh()
      showProgress(reporter, file, done)
      if (done > file.bytes) return
    }
    if (done < file.bytes) throw new Error(`it ended after ${done} of ${file.bytes} bytes`)
  } finally {
    clearTimeout(timer)
    await dispatcher.destroy()
  }
}

const fetchFile = Effect.fnUntraced(function* (
  file: ModelFile,
  target: string,
): Effect.fn.Return<Buffer, RepoloreError> {
  const [{ env }, reporter] = [yield* Host, yield* Reporter]
  const url = `${(env.HF_ENDPOINT || HUB).replace(/\/+$/, '')}/${MODEL.repository}/resolve/${MODEL.revision}/${file.path}`
  const partial = `${target}.partial`
  reporter.note(`Downloading ${url}`)
  yield* Effect.try({
    try: () => mkdirSync(dirname(target), { recursive: true }),
    catch: (cause) => unwritable(target, cause),
  })
  yield* Effect.tryPromise({
    try: (signal) => download(url, partial, file, { reporter, env }, signal),
    catch: (cause) =>
      Predicate.hasProperty(cause, 'syscall')
        ? unwritable(partial, cause)
        : new SourceUnreachable({
            message: `The download of ${file.path} failed: ${codeOf(cause) ?? messageOf(cause)}.`,
            remedy:
              'Run it again to go on where it stopped. Without a direct connection, set HTTPS_PROXY to your proxy or HF_ENDPOINT to a mirror, or use --from <folder>.',
            cause,
          }),
  })
  const bytes = yield* readIfPresent(partial)
  yield* Effect.ignore(Effect.try(() => rmSync(partial)))
  if (isIntact(bytes, file)) return bytes
  return yield* new CallFailed({
    message: `The downloaded ${file.path} does not have its pinned hash, and was deleted.`,
    remedy: 'Run it again, or use --from <folder>.',
  })
})

/** The folder may be the model's own, one that holds it, or its files side by side. */
const copyFile = Effect.fnUntraced(function* (file: ModelFile, from: string): Effect.fn.Return<Buffer, ReadFailed> {
  const path = [file.path, join(MODEL.id, file.path), basename(file.path)]
    .map((each) => join(from, each))
    .find(existsSync)
  const bytes = path ? yield* readIfPresent(path) : undefined
  if (isIntact(bytes, file)) return bytes
  return yield* new ReadFailed({
    message: path ? `${path} does not have the pinned hash.` : `${from} holds no ${file.path}.`,
    remedy: `Give a folder with ${FILES.map((each) => each.path).join(' and ')} of ${MODEL.repository}.`,
  })
})

/** Downloads the model, or copies it from a folder. A file that is there whole is left alone. */
export const installModel = Effect.fn('installModel')(function* (
  from: string | undefined,
): Effect.fn.Return<void, RepoloreError> {
  const folder = modelFolder(yield* Host)
  for (const file of FILES) {
    const target = join(folder, file.path)
    if (!isIntact(yield* readIfPresent(target), file))
      yield* replaceFile(target, yield* from === undefined ? fetchFile(file, target) : copyFile(file, from))
  }
})

/** Deletes the model, and the vectors that it made. */
export const removeModel: Effect.Effect<void, WriteFailed> = Effect.flatMap(Host, (host) =>
  Effect.forEach(
    [modelFolder(host), vectorFile(host, MODEL.id)],
    (path) =>
      Effect.try({
        try: () => rmSync(path, { recursive: true, force: true }),
        catch: (cause) => unwritable(path, cause),
      }),
    { discard: true },
  ),
)
