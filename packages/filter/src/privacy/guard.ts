import type { Checkout, Fact, Filter, Memory } from '@repolore/core'
import { type Candidate, splitWords } from '@repolore/core/internal'
import type { Redactor } from '@repolore/redact'
import type { NameFinding } from '@repolore/redact/names'
import { createNameFinder } from '@repolore/redact/names'
import { isTechnology } from '@repolore/redact/words'
import { memoised, numberForms } from '@repolore/text/internal'
import { dropping } from '../apply-filters.ts'
import { linkedPeople } from '../statements/links.ts'
import { createProjectRedactor, type ProjectRedactor } from './masking.ts'
import { privateFilter } from './private.ts'
import { suspicionFilter } from './suspicion.ts'
import { unsafeFilter } from './unsafe.ts'

/** Keeps private text out of facts. */
export interface Guard {
  readonly redactor: ProjectRedactor
  /** The filters of the redaction stage, in order. They run again after plugins and edits. */
  readonly filters: ReadonlyArray<Filter<Candidate>>
  /** The proper nouns in a text that nothing accounts for, and whether a recogniser's findings show one to be a person. */
  readonly weighNames: (
    text: string,
    recognised?: ReadonlyArray<NameFinding>,
  ) => { unknownNames: Array<string>; hasPerson: boolean }
}

/** Why the deny-list or the redactor objects to a text that is already in a block, without quoting what they found. */
export const objectionTo = (text: string, redactor: Pick<Redactor, 'find'>): string | undefined => {
  // A person's edit, or Prettier, may have escaped the underscores of a token.
  const [finding] = [...redactor.find(text), ...redactor.find(text.replaceAll('\\', ''))]
  if (!finding) return undefined
  return finding.kind === 'term'
    ? 'it holds a denied term'
    : `it holds ${finding.kind === 'secret' ? 'a secret' : 'personal data'} (${finding.rule})`
}

/** Why the deny-list or the redactor objects to a fact of a block, or to the path that it links to. */
export const objectionToFact = (
  { text, link }: Pick<Fact, 'text' | 'link'>,
  redactor: Pick<Redactor, 'find'>,
): string | undefined => objectionTo(text, redactor) ?? (link && objectionTo(link, redactor))

/** Makes the guard. People are known from the commits, and from the memories that link to them. */
export const createGuard = (
  checkout: Checkout,
  deny: ReadonlyArray<string>,
  memories: ReadonlyArray<Memory>,
): Guard => {
  const redactor = createProjectRedactor(checkout, deny)
  const projectWords = new Set(checkout.names.map(splitWords).flatMap((words) => [...words, words.join('')]))
  const isKnown = (word: string): boolean =>
    projectWords.has(word) || numberForms(word).some((form) => checkout.words.has(form))
  const findNames = memoised(
    2000,
    createNameFinder({
      people: [...new Set([...checkout.authors, ...memories.flatMap(({ body }) => linkedPeople(body))])],
      isKnown,
    }),
  )
  const isSure = ({ certainty }: NameFinding): boolean => certainty === 'sure'

  const denied = dropping('denied', ({ text, labels, parentProse }) =>
    deny.length > 0 &&
    [text, labels, parentProse].some((part) => redactor.find(part).some(({ kind }) => kind === 'term'))
      ? 'it holds a denied term'
      : undefined,
  )
  const masking: Filter<Candidate> = {
    name: 'redact',
    run: ({ text }) => {
      const masked = redactor.redact(text)
      return masked === text ? undefined : { action: 'rewrite', text: masked }
    },
  }
  const people = dropping('person', ({ text, statement }) => {
    if (statement.hasPersonLink || statement.parent?.hasPersonLink) return 'it links to a person'
    return findNames(text).some(isSure) ? 'it names a person or a client' : undefined
  })

  return {
    redactor,
    filters: [unsafeFilter, denied, privateFilter, suspicionFilter, masking, people],
    weighNames: (text, recognised = []) => {
      const own = findNames(text)
      const isDoubted = ({ start, end }: NameFinding): boolean =>
        own.some((name) => name.start < end && start < name.end)
      const people = recognised.filter(({ certainty }) => certainty === 'likely')
      const isStranger = ({ start, end }: NameFinding): boolean =>
        !splitWords(text.slice(start, end)).every((word) => isKnown(word) || isTechnology(word))
      const names = [...own, ...people.filter((person) => !isDoubted(person) && isStranger(person))]
      return {
        unknownNames: [...new Set(names.map(({ start, end }) => text.slice(start, end)))],
        hasPerson: people.some(isDoubted),
      }
    },
  }
}
