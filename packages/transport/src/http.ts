import { LIMITS } from '@repolore/core'
import { CutReply, HttpFault, HugeReply, NetworkFault } from './faults.ts'

/** `fetch`, with redirects left to the caller: a server must not send memory or a login on to another address. */
export const send = (url: string | URL, init: RequestInit): Promise<Response> =>
  fetch(url, { ...init, redirect: 'manual' }).catch((cause) => {
    throw init.signal?.aborted ? cause : new NetworkFault(cause)
  })

/** A reply's text as it arrives. `fetch` has no limit of its own, so the bytes are counted here, once unpacked. */
export async function* textChunks({ body }: Response): AsyncGenerator<string> {
  const decoder = new TextDecoder()
  let size = 0
  try {
    for await (const chunk of body ?? []) {
      size += chunk.length
      if (size > LIMITS.replyBytes) break
      yield decoder.decode(chunk, { stream: true })
    }
  } catch (cause) {
    const fault = new NetworkFault(cause)
    // Newer versions of Node report a body that ends too soon as a fault of their HTTP parser.
    throw fault.cause instanceof Error && fault.cause.name === 'HTTPParserError' ? new CutReply() : fault
  }
  if (size > LIMITS.replyBytes) throw new HugeReply()
}

const wholeText = async (response: Response): Promise<string> => {
  let text = ''
  for await (const chunk of textChunks(response)) text += chunk
  return text
}

/** The fault that a reply with a failing status stands for. */
export const faultOf = async (response: Response): Promise<HttpFault> =>
  new HttpFault(response.status, await wholeText(response))

/** A reply's whole text. A failing status is thrown. */
export const readReply = async (response: Response): Promise<string> => {
  if (!response.ok) throw await faultOf(response)
  return wholeText(response)
}

/** Parses a reply, without quoting it in the error: it may be the start of a memory. */
export const parseReply = (text: string): unknown => {
  try {
    return JSON.parse(text)
  } catch {
    throw new Error(/^\s*</.test(text) ? 'the reply is an HTML page' : 'the reply is not JSON')
  }
}

/** A reply's JSON, whatever type it claims. A failing status is thrown. */
export const readJson = async (response: Response): Promise<unknown> => {
  const text = await readReply(response)
  try {
    return parseReply(text)
  } catch (fault) {
    // On a connection that is not kept, `fetch` takes a cut for the reply's end. Only the unfinished JSON shows it.
    const mayBeCut = response.headers.get('connection') === 'close' && /^\s*(?:[[{]|$)/.test(text)
    throw mayBeCut ? new CutReply() : fault
  }
}
