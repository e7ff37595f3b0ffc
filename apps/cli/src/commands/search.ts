import { search as searchArchive } from '@repolore/pipeline/recall'
import type { RecordKind } from '@repolore/retrieval/search'
import { EXIT, print, printJson, safe, say, wrap } from '@repolore/terminal'
import type { Handler } from '@repolore/terminal/flags'
import { Effect } from 'effect'
import { archiveFrom, headline, limitFrom, originOf, type ReadingFlags, textFrom } from './archive.ts'

/** Prints the records that hold some words, with their text. */
export const search: Handler<ReadingFlags & { readonly in: RecordKind; readonly semantic?: boolean }> =
  Effect.fnUntraced(function* (flags, args) {
    const wanted = {
      query: yield* textFrom(args),
      kind: flags.in,
      isSemantic: flags.semantic ?? false,
      limit: yield* limitFrom(flags),
    }
    const hits = yield* searchArchive(yield* archiveFrom(flags, args), wanted)
    if (flags.json)
      yield* printJson({ results: hits.map(({ memory, source, text }) => ({ ...originOf(memory, source), text })) })
    else for (const { memory, source, text } of hits) yield* print(headline(memory, source), wrap(safe(text), '  '), '')
    if (hits.length === 0) say('Nothing was found. Try fewer words, or `repolore ask`.')
    return hits.length > 0 ? EXIT.ok : EXIT.noMemories
  }, Effect.scoped)
