import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { BadOption, type Category, type RepoloreError, Reporter } from '@repolore/core'
import { counted, idOf } from '@repolore/core/internal'
import { hasHeading } from '@repolore/markdown/internal'
import { saveFolderVariables } from '@repolore/pipeline/internal'
import { type Remembered, remember as saveInJournal } from '@repolore/pipeline/remember'
import { locateRepository } from '@repolore/repository'
import { createMemory, type Delivery } from '@repolore/retrieval/internal'
import { EXIT, printJson, say } from '@repolore/terminal'
import type { Handler, SourceFlags } from '@repolore/terminal/flags'
import { safeLine, write } from '@repolore/terminal/internal'
import { Effect } from 'effect'
import { connectFrom } from '../pieces/connect.ts'
import { readInput } from '../stdin.ts'
import { withDraft } from './editor.ts'
import { TEMPLATES, withoutHints } from './templates.ts'

interface RememberFlags extends SourceFlags {
  readonly kind?: Category
  readonly title?: string
  readonly replaces?: string
  readonly file?: ReadonlyArray<string>
  readonly link?: ReadonlyArray<string>
  readonly template?: keyof typeof TEMPLATES
  readonly print?: boolean
  readonly to?: 'journal' | 'pieces'
}

const DELIVERIES: Readonly<Record<Delivery, string>> = {
  confirmed: 'PiecesOS has it too: a search finds it.',
  present: 'PiecesOS had it already, so it was not sent again.',
  unconfirmed: 'PiecesOS accepted it, but no search has found it there. It was not sent again.',
}

/** Saves a note for this repository in the journal, and in PiecesOS if asked. */
export const remember: Handler<RememberFlags> = Effect.fnUntraced(function* (flags, args) {
  const template = flags.template && TEMPLATES[flags.template]
  if (flags.print && !template)
    return yield* new BadOption({ message: '--print needs a template.', remedy: 'Add --template <name>.' })
  if (flags.print) return yield* Effect.as(write(template ?? ''), EXIT.ok)
  const repository = yield* locateRepository(process.cwd())
  yield* saveFolderVariables(repository)

  for (const file of flags.file ?? []) if (!existsSync(file)) (yield* Reporter).warn(`There is no file ${file}.`)

  // Reading the blocks is slow to load, and few notes need it.
  const older =
    flags.replaces === undefined
      ? undefined
      : yield* (yield* Effect.promise(() => import('./older.ts'))).findOlder(flags.replaces)
  const save = (given: string): Effect.Effect<Remembered, RepoloreError> => {
    const text = template ? withoutHints(given) : given
    const { title, kind = older?.category, link: links } = flags
    const files = flags.file?.map((file) => resolve(file))
    // A text with headings is a document, and only some of it is durable.
    return saveInJournal(
      {
        text,
        title,
        kind,
        files,
        links,
        replaces: older && [idOf(older.text)],
        isFact: !template && !hasHeading(text),
      },
      repository,
    )
  }
  const isPiped = args[0] === '-' || (args.length === 0 && !process.stdin.isTTY)
  const { entry, path, isRepeat, secretsRemoved } = yield* isPiped
    ? Effect.flatMap(readInput, save)
    : args.length > 0
      ? save(args.join(' '))
      : withDraft(template ?? '', save)
  if (secretsRemoved > 0) say(`Removed ${counted(secretsRemoved, 'secret')}.`)
  say(safeLine(`${isRepeat ? 'Already in the journal' : 'Saved'}: ${path}`))
  if (older) say(safeLine(`It replaces: ${older.text}`))
  say(`The next sync offers ${entry.isFact ? 'it' : 'what is durable in it'}. If not, \`repolore explain\` says why.`)

  const delivery =
    flags.to === 'pieces' ? yield* createMemory(yield* connectFrom(flags), entry, { isRepeat }) : undefined
  if (delivery) say(DELIVERIES[delivery])
  if (flags.json) yield* printJson({ path, repeat: isRepeat, secretsRemoved, pieces: delivery ?? null })
  return EXIT.ok
}, Effect.scoped)
