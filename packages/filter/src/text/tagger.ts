// compromise is slow to load. It is loaded on first use or, after `preloadTagger`, on another thread meanwhile.
import { createRequire } from 'node:module'
import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads'
import type nlp from 'compromise/two'

/** A word of a text, in lower case, with its parts of speech. */
export interface Tagged {
  readonly normal: string
  readonly tags: ReadonlySet<string>
}

type Answer = ReadonlyArray<Tagged> | undefined

interface Thread {
  readonly ask: (text: string) => void
  /** Asks, unless that was done, and waits. */
  readonly answer: (text: string) => Answer
}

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
  port.postMessage([text, tag(text)])
  Atomics.add(answered, 0, 1)
  Atomics.notify(answered, 0)
})
// The first texts compile its rules.
for (const text of ['Fixed the slow query, which reads every row.', 'Ana said that it fails when we retry']) tag(text)`

const startThread = (): Thread => {
  const { port1: port, port2 } = new MessageChannel()
  const answered = new Int32Array(new SharedArrayBuffer(4))
  const workerData = { path: locate(), port: port2, answered }
  new Worker(THREAD, { eval: true, execArgv: [], workerData, transferList: [port2] }).on('error', () => {}).unref()
  const asked = new Set<string>()
  const answers = new Map<string, Answer>()
  const ask = (text: string): void => {
    if (!asked.has(text)) port.postMessage(text)
    asked.add(text)
  }
  const answer = (text: string): Answer => {
    ask(text)
    while (!answers.has(text)) {
      const count = Atomics.load(answered, 0)
      const message: [string, Answer] | undefined = receiveMessageOnPort(port)?.message
      if (message) answers.set(...message)
      else if (Atomics.wait(answered, 0, count, PATIENCE_MS) === 'timed-out') return undefined
    }
    const words = answers.get(text)
    answers.delete(text)
    asked.delete(text)
    return words
  }
  return { ask, answer }
}

let loaded: typeof nlp | undefined
let thread: Thread | undefined

/** Starts to load the tagger on another thread. Nothing waits for that unless a text is tagged. */
export const preloadTagger = (): void => {
  if (!loaded) thread ??= startThread()
}

/** Has the other thread, if there is one, start on a text that `tag` will be asked about. */
export const tagAhead = (text: string): void => {
  if (!loaded) thread?.ask(text)
}

/** The words of a text, as compromise tags them. */
export const tag = (text: string): ReadonlyArray<Tagged> => {
  const answer = loaded ? undefined : thread?.answer(text)
  if (answer) return answer
  loaded ??= require(locate()) as typeof nlp
  return loaded
    .tokenize(text)
    .compute(STEPS)
    .termList()
    .map(({ normal, tags = new Set() }) => ({ normal, tags }))
}
