import { createReadStream } from 'node:fs'
import type { ReadFailed, RepoloreError } from '@repolore/core'
import {
  counted,
  decodeLossless,
  detectEncoding,
  type Encoding,
  encodeLossless,
  unreadable,
} from '@repolore/core/internal'
import type { UserSettings } from '@repolore/pipeline'
import { loadDenyList, loadUserSettings, recognise } from '@repolore/pipeline/internal'
import { createRedactor, type Finding } from '@repolore/redact'
import { locateRepository } from '@repolore/repository'
import { readAuthors } from '@repolore/repository/internal'
import { EXIT, print, printJson, say } from '@repolore/terminal'
import type { CommonFlags, Handler } from '@repolore/terminal/flags'
import { safeLine, write } from '@repolore/terminal/internal'
import { Effect, Option, Stream } from 'effect'

const STDIN = '-'

interface Chunk {
  readonly text: string
  readonly encoding: Encoding
}

/** How many bytes at the end may be the start of a character that the next chunk finishes. */
const unfinished = (bytes: Buffer, encoding: Encoding): number =>
  encoding === 'utf8' ? bytes.length - 1 - bytes.findLastIndex((byte) => byte < 0x80) : bytes.length % 2

async function* decode(input: AsyncIterable<Buffer>): AsyncGenerator<Chunk> {
  let encoding: Encoding | undefined
  let carried: Buffer = Buffer.alloc(0)
  for await (const chunk of input) {
    const bytes = Buffer.concat([carried, chunk])
    if (bytes.length > 1) encoding ??= detectEncoding(bytes)
    const end = encoding ? bytes.length - unfinished(bytes, encoding) : 0
    carried = bytes.subarray(end)
    if (encoding) yield { text: decodeLossless(bytes.subarray(0, end), encoding), encoding }
  }
  encoding ??= 'utf8'
  yield { text: encoding === 'utf8' ? decodeLossless(carried, encoding) : '', encoding }
}

const chunksOf = (file: string): Stream.Stream<Chunk, ReadFailed> =>
  Stream.fromAsyncIterable(decode(file === STDIN ? process.stdin : createReadStream(file)), (cause) =>
    unreadable(file === STDIN ? 'stdin' : file, cause),
  )

/** Finds sure and likely people, with the user's recogniser too if one is set. */
const personFinder = Effect.fnUntraced(function* (people: ReadonlyArray<string>, user: UserSettings) {
  const [{ createNameFinder }, { isTechnology }] = yield* Effect.promise(() =>
    Promise.all([import('@repolore/redact/names'), import('@repolore/redact/words')]),
  )
  const findNames = createNameFinder({ people })
  return (text: string): Effect.Effect<Array<Finding>, RepoloreError> =>
    Effect.gen(function* () {
      const paragraphs = [...text.matchAll(/[^\n]{1,100000}/g)]
      const recognised = yield* recognise(
        user,
        paragraphs.map(([line]) => line),
      )
      const placed = recognised.flatMap((names, at) => {
        const offset = paragraphs[at]?.index ?? 0
        return names.map((name) => ({ ...name, start: name.start + offset, end: name.end + offset }))
      })
      // Recognisers take Jenkins and Claude for people.
      const others = placed.filter(({ start, end }) => !isTechnology(text.slice(start, end).toLowerCase()))
      return [...findNames(text), ...others].filter(({ certainty }) => certainty !== 'unknown')
    })
})

/** Gives each finding its line and column, and never its text. */
const place = (file: string, text: string, findings: ReadonlyArray<Finding>) => {
  let [line, lineStart, nextBreak] = [1, 0, text.indexOf('\n')]
  return findings.map(({ start, end, kind, rule }) => {
    while (nextBreak >= 0 && nextBreak < start)
      [line, lineStart, nextBreak] = [line + 1, nextBreak + 1, text.indexOf('\n', nextBreak + 1)]
    return { file, line, column: start - lineStart + 1, start, end, kind, rule }
  })
}

/** Filters files or stdin to stdout. Inside a repository, its deny-list and its authors count too. */
export const redact: Handler<CommonFlags & { readonly names?: boolean; readonly check?: boolean }> = Effect.fnUntraced(
  function* (flags, args) {
    const user = yield* loadUserSettings({ cwd: process.cwd() })
    const repository = Option.getOrUndefined(yield* Effect.option(locateRepository(process.cwd())))
    const redactor = createRedactor({ deny: [...user.deny, ...(repository ? yield* loadDenyList(repository) : [])] })
    const findPeople = flags.names
      ? yield* personFinder(repository ? yield* readAuthors(repository) : [], user)
      : undefined
    if (args.length === 0 && process.stdin.isTTY) say('Reading from the keyboard. Ctrl+D ends.')

    const results: Array<{ file: string; text: string | undefined; findings: ReturnType<typeof place> }> = []
    for (const file of args.length > 0 ? args : [STDIN]) {
      let encoding: Encoding = 'utf8'
      const emit = (text: string): Effect.Effect<void> => write(encodeLossless(text, encoding))
      const texts = Stream.map(chunksOf(file), (chunk) => {
        encoding = chunk.encoding
        return chunk.text
      })
      if (!flags.check && !flags.json && !findPeople) {
        const stream = redactor.stream()
        // One line may be megabytes long, and Ctrl+C must not wait for it.
        yield* Stream.runForEach(texts, (text) =>
          Effect.flatMap(
            Effect.sync(() => stream.write(text)),
            emit,
          ),
        )
        yield* emit(yield* Effect.sync(stream.end))
        continue
      }
      const text = (yield* Stream.runCollect(texts)).join('')
      const people = findPeople ? yield* findPeople(text) : []
      if (!flags.check && !flags.json) yield* emit(redactor.redact(text, people))
      else
        results.push({
          file,
          text: flags.check ? undefined : redactor.redact(text, people),
          findings: place(file, text, redactor.find(text, people)),
        })
    }

    const findings = results.flatMap((result) => result.findings)
    if (flags.json)
      yield* printJson(
        { findings, ...(!flags.check && { files: results.map(({ file, text }) => ({ file, text })) }) },
        { verbatim: true },
      )
    else if (flags.check)
      for (const { file, line, column, kind, rule } of findings)
        yield* print(`${safeLine(file)}:${line}:${column}: ${kind} (${rule})`)
    if (flags.check) say(`${counted(findings.length, 'finding')}.`)
    return flags.check && findings.length > 0 ? EXIT.problemFound : EXIT.ok
  },
)
