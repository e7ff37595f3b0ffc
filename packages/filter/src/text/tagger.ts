// compromise takes longer to load than the rest of a sync takes to run. It is loaded on first use or, when there is a
// network to wait for, on another thread meanwhile.
import { createRequire } from 'node:module'
import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads'
import type nlp from 'compromise/two'

/** A word of a text, in lower case, with its parts of speech. */
export interface Tagged {
  readonly normal: string
  readonly tags: ReadonlySet<string>
}

type Tagger = (text: string) => ReadonlyArray<Tagged> | undefined

const require = createRequire(import.meta.url)
const locate = (): string => require.resolve('compromise/two')
/** A thread that has not answered by then has failed. */
const PATIENCE_MS = 10_000

/** The last step of compromise's own tagger, which matches whole phrases, takes half its time and changes few verbs. */
const STEPS = ['lexicon', 'preTagger']

const THREAD = `
const { workerData: { path, port, answered } } = require('node:worker_threads')
let nlp
const tag = (text) => {
  try {
    nlp ??= require(path)
    return nlp.tokenize(text).compute(${JSON.stringify(STEPS)}).termList().map(({ normal, tags }) => ({ normal, tags }))
  } catch {}
}
port.on('message', (text) => {
  port.postMessage(tag(text))
  Atomics.store(answered, 0, 1)
  Atomics.notify(answered, 0)
})
// The first texts compile its rules.
for (const text of ['Fixed the slow query, which reads every row.', 'Ana said that it fails when we retry']) tag(text)`

const startThread = (): Tagger => {
  const { port1: port, port2 } = new MessageChannel()
  const answered = new Int32Array(new SharedArrayBuffer(4))
  const workerData = { path: locate(), port: port2, answered }
  new Worker(THREAD, { eval: true, execArgv: [], workerData, transferList: [port2] }).on('error', () => {}).unref()
  return (text) => {
    Atomics.store(answered, 0, 0)
    port.postMessage(text)
    Atomics.wait(answered, 0, 0, PATIENCE_MS)
    return receiveMessageOnPort(port)?.message
  }
}

let loaded: typeof nlp | undefined
let thread: Tagger | undefined

/** Starts to load the tagger on another thread. Nothing waits for that unless a text is tagged. */
export const preloadTagger = (): void => {
  if (!loaded) thread ??= startThread()
}

/** The words of a text, as compromise tags them. */
export const tag = (text: string): ReadonlyArray<Tagged> => {
  const answer = loaded ? undefined : thread?.(text)
  if (answer) return answer
  loaded ??= require(locate()) as typeof nlp
  return loaded
    .tokenize(text)
    .compute(STEPS)
    .termList()
    .map(({ normal, tags = new Set() }) => ({ normal, tags }))
}
