import { createInterface, type Interface } from 'node:readline'
import { handlingSignals } from '@repolore/core/internal'
import { Effect } from 'effect'
import { messageColours, say } from './output.ts'

/** One reader serves all questions, so that piped answers arrive in order. The terminal does the line editing. */
let reader: Interface | undefined
const lines: Array<string> = []
let hasEnded = false
let wake: (() => void) | undefined

const onEnd = (): void => {
  hasEnded = true
  wake?.()
}

const listen = (): void => {
  if (reader || hasEnded) return
  reader = createInterface({ input: process.stdin, terminal: false })
    .on('line', (line) => {
      lines.push(line)
      wake?.()
    })
    .on('close', onEnd)
}

/** Lets go of stdin. */
export const closeInput = (): void => {
  reader?.off('close', onEnd).close()
  reader = undefined
}

/** Forgets what was typed on a terminal while no question was open, so that it cannot answer the next one. */
export const discardTypeAhead: Effect.Effect<void> = Effect.suspend(() => {
  if (!process.stdin.isTTY) return Effect.void
  listen()
  return Effect.map(Effect.sleep(30), () => void lines.splice(0))
})

/** Whether a person can see a question and type its answer. */
export const isAtTerminal = (): boolean => Boolean(process.stdin.isTTY && process.stderr.isTTY)

/** Whether no more answers can come. */
export const isInputOver = (): boolean => hasEnded && lines.length === 0

/** Asks a question, and gives the answer's line. The end of input gives nothing. */
export const ask = (question: string): Effect.Effect<string | undefined> =>
  handlingSignals(
    Effect.callback((resume) => {
      say(`${messageColours.bold(question)} `, '')
      listen()
      wake = () => {
        if (lines.length === 0 && !hasEnded) return
        wake = undefined
        const line = lines.shift()
        if (!process.stdin.isTTY || line === undefined) say('')
        // PowerShell puts a BOM before piped text, which `trim` removes.
        resume(Effect.succeed(line?.trim()))
      }
      wake()
    }),
  )

/** Whether an answer is `y` or `yes`. Anything else is a no. */
export const isYes = (answer: string | undefined): boolean => /^y(?:es)?$/i.test(answer ?? '')

/** Lets the user change a line of text: in place on a terminal, and by giving a new line otherwise. */
export const editLine = (text: string): Effect.Effect<string | undefined> => {
  if (!isAtTerminal()) return ask('New text:')
  return handlingSignals(
    Effect.callback((resume) => {
      closeInput()
      const editor = createInterface({ input: process.stdin, output: process.stderr, prompt: '> ' })
      const close = (): void => editor.off('close', finish).close()
      const finish = (line?: string): void => {
        close()
        resume(Effect.succeed(line?.trim()))
      }
      editor
        .on('line', finish)
        .on('close', finish)
        .on('SIGINT', () => process.emit('SIGINT', 'SIGINT'))
      editor.prompt()
      editor.write(text)
      return Effect.sync(close)
    }),
  )
}
