import { Host } from '@repolore/core'
import { fileSource, findPlaces, type SourceChoice } from '@repolore/retrieval'
import { Effect, Result } from 'effect'
import { type Finding, failed, ok, warning } from './finding.ts'
import { examinePieces, examineSource } from './pieces/examine.ts'
import { isLoopback, isWsl, WSL_REMEDY } from './pieces/remedies.ts'

const START = 'Start PiecesOS, give its address with --url, or read an export or a folder of notes with --from <path>.'

/** Examines every source that a sync would read. The findings name neither a host nor a folder of the user's. */
export const examineSources = Effect.fnUntraced(function* (choice: SourceChoice): Effect.fn.Return<Array<Finding>> {
  const places = yield* Effect.result(findPlaces(choice))
  if (Result.isFailure(places)) return [failed('sources', places.failure)]
  const { address, shelves, hasNotes, isFallback } = places.success
  const findings: Array<Finding> = []
  const hidden = new Map<string, string>()

  if (address) {
    // Any path but the protocol's own may be a tunnel's secret.
    const { protocol, host, hostname, pathname } = address.url
    const path = pathname.replace(
      /^(?!\/model_context_protocol\/).+?(?=\/model_context_protocol\/|\/(?:mcp|sse|messages)$|$)/,
      '/[path]',
    )
    hidden.set(address.label, `${protocol}//${isLoopback(address) ? host : '[host]'}${path}`)
    if (!isLoopback(address)) hidden.set(hostname, '[host]')
    findings.push(ok('address', `${address.label}, ${choice.address ? 'as given' : 'found on this machine'}.`))
    findings.push(...(yield* examinePieces(address, choice.timeoutSeconds)))
  } else if (isFallback) {
    const absent = { message: 'No PiecesOS answers on this machine.', remedy: isWsl(yield* Host) ? WSL_REMEDY : START }
    findings.push(
      shelves.length > 1 || hasNotes ? warning('address', absent.message, absent.remedy) : failed('address', absent),
    )
  } else findings.push(ok('address', 'PiecesOS is not used, because only files were named.'))

  for (const [at, shelf] of shelves.entries()) {
    const name = shelf.isJournal ? 'the journal' : isFallback ? 'the newest export' : `source ${at + 1}`
    hidden.set(shelf.path, `[${name}]`)
    if (shelf.isJournal && !hasNotes) findings.push(ok('journal', 'The journal is empty.'))
    else {
      const found = yield* examineSource(fileSource(shelf), name)
      // The journal has no window, so its age is no matter.
      findings.push(...found.filter(({ check }) => !shelf.isJournal || check !== 'newest'))
    }
  }
  const hide = (text: string): string =>
    [...hidden].reduce((rest, [secret, name]) => rest.replaceAll(secret, name), text)
  return findings.map((finding) => ({ ...finding, message: hide(finding.message) }))
})
