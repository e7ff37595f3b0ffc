import { Transform } from 'node:stream'
import { StringDecoder } from 'node:string_decoder'
import { createRedactor, type Redactor } from './redactor.ts'

/** A Node stream that redacts UTF-8 text. A character that is split between two chunks is put together first. */
export const createNodeStream = (redactor: Redactor = createRedactor()): Transform => {
  const [{ write, end }, decoder] = [redactor.stream(), new StringDecoder()]
  return new Transform({
    transform: (chunk, _, done) => done(null, write(decoder.write(chunk))),
    flush: (done) => done(null, write(decoder.end()) + end()),
  })
}
