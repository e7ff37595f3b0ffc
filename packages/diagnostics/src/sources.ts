import { Host, Reporter } from '@repolore/core'
import type { SourceChoice } from '@repolore/retrieval'
import { isPieces, NoSources, namesNone, sourceFinder } from '@repolore/retrieval/internal'
import type { Address } from '@repolore/transport'
import { Effect, Result, type Scope } from 'effect'
import { type Finding, failed, ok, warning } from './finding.ts'
import { examinePieces } from './pieces/examine.ts'
import { isLoopback, isWsl, WSL_REMEDY } from './pieces/remedies.ts'
import { examineSource } from './retrieval.ts'

/** An address as a report may show it. Any path but the protocol's own may be a tunnel's secret. */
const maskAddress = (address: Address): Array<readonly [string, string]> => {
  const { protocol, host, hostname, pathname } = address.url
  const path = pathname.replace(
    /^(?!\/model_context_protocol\/).+?(?=\/model_context_protocol\/|\/(?:mcp|sse|messages)$|$)/,
    '/[path]',
  )
  return isLoopback(address)
    ? [[address.label, `${protocol}//${host}${path}`]]
    : [
        [address.label, `${protocol}//[host]${path}`],
        [hostname, '[host]'],
      ]
}

/** Examines every source that a sync would read. The findings name neither a host nor a folder of the user's. */
export const examineSources = Effect.fn('examineSources')(function* (
  choice: SourceChoice,
): Effect.fn.Return<Array<Finding>, never, Scope.Scope> {
  const findings: Array<Finding> = []
  // The warning's own words name a folder of the user's.
  const warn = (): unknown =>
    findings.push(warning('sources', 'A source could not be looked for.', 'Run `repolore sources` to see why.'))
  const listed = yield* Effect.result(
    Effect.provideService(Effect.flatten(sourceFinder(choice)), Reporter, { ...(yield* Reporter), warn }),
  )
  if (Result.isFailure(listed)) return [failed('sources', listed.failure)]
  const sources = listed.success
  const masks: Array<readonly [string, string]> = []

  if (!sources.some(isPieces)) {
    const absent = {
      message: 'No PiecesOS answers on this machine.',
      remedy: isWsl(yield* Host) ? WSL_REMEDY : new NoSources().remedy,
    }
    if (choice.without?.includes('pieces')) findings.push(ok('address', 'PiecesOS is left out.'))
    else if (!namesNone(choice)) findings.push(ok('address', 'PiecesOS is not used, because only files were named.'))
    else findings.push(sources.length > 0 ? ok('address', absent.message) : failed('address', absent))
  }
  for (const source of sources) {
    if (isPieces(source)) {
      masks.push(...maskAddress(source.address))
      findings.push(ok('address', `${source.address.label}, ${choice.address ? 'as given' : 'found on this machine'}.`))
      findings.push(...(yield* examinePieces(source)))
      continue
    }
    const place = choice.paths.indexOf(source.path ?? '')
    const name = place >= 0 ? `source ${place + 1}` : `the ${source.kind} source`
    if (source.path) masks.push([source.path, `[${name}]`])
    findings.push(...(yield* examineSource(source, name)))
  }
  if (!sources.some(({ kind }) => kind === 'journal')) findings.push(ok('journal', 'The journal is empty.'))
  const mask = (text: string): string => masks.reduce((rest, [secret, name]) => rest.replaceAll(secret, name), text)
  return findings.map((finding) => ({ ...finding, message: mask(finding.message) }))
}, Effect.scoped)
