import { search as searchRecall } from '@repolore/recall/internal'
import type { RecordKind } from '@repolore/retrieval/internal'
import { EXIT, print, printJson, safe, say } from '@repolore/terminal'
import type { Handler } from '@repolore/terminal/flags'
import { wrap } from '@repolore/terminal/internal'
import { Effect } from 'effect'
import { describeMemory, headline, limitFrom, type ReadingFlags, recallFrom, textFrom } from './questions.ts'

/** Prints the records that hold some words, with their text. */
export const search: Handler<ReadingFlags & { readonly in: RecordKind; readonly semantic?: boolean }> =
  Effect.fnUntraced(function* (flags, args) {
    const wanted = {
      query: yield* textFrom(args),
      kind: flags.in,
      isSemantic: flags.semantic ?? false,
      limit: yield* limitFrom(flags),
    }
    const hits = yield* searchRecall(yield* recallFrom(flags, args, wanted.isSemantic), wanted)
    if (flags.json)
      yield* printJson({
        results: hits.map(({ memory, source, text }) => ({ ...describeMemory(memory, source), text })),
      })
    else for (const { memory, source, text } of hits) yield* print(headline(memory, source), wrap(safe(text), '  '), '')
    if (hits.length === 0) say('Nothing was found. Try fewer words, or `repolore ask`.')
    return hits.length > 0 ? EXIT.ok : EXIT.noMemories
  }, Effect.scoped)
