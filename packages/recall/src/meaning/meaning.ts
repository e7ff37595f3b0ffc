import { type Checkout, type Memory, Reporter } from '@repolore/core'
import { counted, type Encoder } from '@repolore/core/internal'
import { Effect, Semaphore } from 'effect'
import { snippetsOf } from '../snippets.ts'
import { cosine, keyOfText, openVectors } from './vectors.ts'

/** Under this cosine, two texts have nothing to do with each other. */
export const UNRELATED = 0.2
/** Only this many snippets, of the newest memories, get a vector. Words still find the rest. */
const SNIPPETS = 50_000
/** A question waits for this many new snippets, which take some seconds. With more, it is answered from what is there. */
const AWAITED = 400
const AWAITED_LENGTH = 200_000
/** The background leaves the processor to questions for this long after one. */
const PAUSE_MS = 500

/** How near memory is to one question. */
export interface Nearness {
  /** The memories with the nearest snippets, the nearest first. */
  readonly memories: ReadonlyArray<Memory>
  /** A snippet's cosine to the question, or 0 if it has no vector yet. */
  readonly of: (snippet: string) => number
}

/** The vectors of the indexed memories' snippets. */
export interface Meaning {
  /** Makes missing vectors: all, some hundreds, or only those that would leave none missing. */
  readonly learn: (amount: 'all' | 'some' | 'last') => Effect.Effect<void>
  /** Makes missing vectors, for ever. */
  readonly keepLearning: Effect.Effect<never>
  /** Nothing, if no snippet has a vector or the encoder has failed. */
  readonly near: (question: string) => Effect.Effect<Nearness | undefined>
}

/** Opens the vectors of whichever memories `current` gives. It must give the same list until they change. */
export const openMeaning = Effect.fnUntraced(function* (
  encoder: Encoder,
  current: () => ReadonlyArray<Memory>,
  checkout: Checkout,
): Effect.fn.Return<Meaning> {
  const [reporter, vectors] = [yield* Reporter, yield* openVectors(encoder)]
  const oneAtATime = (yield* Semaphore.make(1)).withPermits(1)
  const keys = new Map<Memory, ReadonlyArray<string>>()
  const waiting = new Map<string, string>()
  let listed: ReadonlyArray<Memory> = []
  /** The newest last. */
  let unread: Array<Memory> = []
  let count = 0
  let hasFailed = false
  let askedAt = Number.NEGATIVE_INFINITY

  const relist = (): void => {
    if (listed === current()) return
    listed = current()
    const present = new Set(listed)
    for (const [memory, own] of keys) if (!present.has(memory) && keys.delete(memory)) count -= own.length
    unread = listed.filter((memory) => !keys.has(memory)).sort((a, b) => +a.created - +b.created)
  }
  const readNext = (): boolean => {
    const memory = count < SNIPPETS && unread.pop()
    if (!memory) return false
    const texts = new Map(snippetsOf(memory, checkout).map(({ words }) => [keyOfText(words), words]))
    for (const [key, text] of texts) if (!vectors.get(key)) waiting.set(key, text)
    keys.set(memory, [...texts.keys()])
    count += texts.size
    return true
  }
  const encode = (text: string): Effect.Effect<Float32Array | undefined> =>
    Effect.catch(oneAtATime(encoder.encode(text)), ({ message, remedy }) =>
      Effect.sync(() => {
        hasFailed = true
        reporter.warn(`${message} Questions are matched by their words alone. ${remedy}`)
        return undefined
      }),
    )
  const encodeNext = Effect.gen(function* () {
    const [next] = waiting
    if (!next || hasFailed) return false
    waiting.delete(next[0])
    const vector = yield* encode(next[1])
    if (vector) yield* vectors.add(next[0], vector)
    yield* Effect.promise(() => new Promise(setImmediate))
    return true
  })

  return {
    learn: Effect.fn('encode')(function* (amount) {
      relist()
      if (amount === 'last' && unread.reduce((sum, { body }) => sum + body.length, 0) > AWAITED_LENGTH) return
      while (readNext()) yield* Effect.yieldNow
      const total = amount === 'all' ? waiting.size : Math.min(waiting.size, AWAITED)
      if (amount === 'last' && waiting.size > total) return
      for (let done = 0; done < total && (yield* encodeNext); done++)
        reporter.progress(`Encoding new snippets: ${done} of ${total}`)
      if (amount === 'some' && waiting.size > 0 && !hasFailed)
        reporter.note(
          `Matched by words alone so far: ${counted(waiting.size, 'snippet')}. \`repolore search --semantic\` encodes them all.`,
        )
    }),
    keepLearning: Effect.forever(
      Effect.gen(function* () {
        relist()
        const isBusy = performance.now() - askedAt > PAUSE_MS && ((yield* encodeNext) || (!hasFailed && readNext()))
        yield* isBusy ? Effect.promise(() => new Promise(setImmediate)) : Effect.sleep(PAUSE_MS)
      }),
    ),
    near: Effect.fnUntraced(function* (question) {
      askedAt = performance.now()
      const asked = !hasFailed && count > waiting.size ? yield* encode(question) : undefined
      if (!asked) return undefined
      const cosineOf = (key: string): number => {
        const vector = vectors.get(key)
        return vector ? cosine(asked, vector) : 0
      }
      const best = [...keys].map(([memory, own]) => ({
        memory,
        cosine: own.reduce((most, key) => Math.max(most, cosineOf(key)), 0),
      }))
      return {
        memories: best
          .filter((each) => each.cosine >= UNRELATED)
          .sort((a, b) => b.cosine - a.cosine)
          .map(({ memory }) => memory),
        of: (snippet) => cosineOf(keyOfText(snippet)),
      }
    }),
  }
})
