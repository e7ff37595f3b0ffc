import type { Checkout, Fact, Filter, Memory, PluginFailed } from '@repolore/core'
import { type Candidate, type JudgedCandidate, type Redacted, splitWords } from '@repolore/core/internal'
import type { Redactor } from '@repolore/redact'
import type { NameFinding } from '@repolore/redact/names'
import { createNameFinder } from '@repolore/redact/names'
import { isTechnology } from '@repolore/redact/words'
import { numberForms } from '@repolore/text/internal'
import type { Effect } from 'effect'
import { applyFilters, asPlugin, dropping, type Filtered } from '../apply-filters.ts'
import { linkedPeople } from '../statements/links.ts'
import { createProjectRedactor, type ProjectRedactor } from './masking.ts'
import { privateFilter } from './private.ts'
import { suspicionFilter } from './suspicion.ts'
import { unsafeFilter } from './unsafe.ts'

/** What a pass through the guard leaves of some statements. */
type Guarded<Own extends Candidate> = Effect.Effect<Filtered<Redacted<Own>>, PluginFailed>

/** Keeps private text out of facts. */
export interface Guard {
  readonly redactor: ProjectRedactor
  /** Masks private data, and drops private and unsafe statements. An edited statement must pass it again. */
  readonly redact: <Own extends Candidate>(statements: Filtered<Own>) => Guarded<Own>
  /** Runs a team's filters, and redacts again after each, so that the next one too is handed only redacted text. */
  readonly runPlugins: (
    plugins: ReadonlyArray<Filter>,
    statements: Filtered<Redacted<JudgedCandidate>>,
  ) => Guarded<JudgedCandidate>
  /** The same guard with more terms on its deny-list. */
  readonly denying: (terms: ReadonlyArray<string>) => Guard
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
  const findNames = createNameFinder({
    people: [...new Set([...checkout.authors, ...memories.flatMap(({ body }) => linkedPeople(body))])],
    isKnown,
  })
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

  const ownFilters = [unsafeFilter, denied, privateFilter, suspicionFilter, masking, people]

  // This is the one place where a text gets the type of a redacted one. Each list of filters ends in the guard's own.
  const pass = <Own extends Candidate>(filters: ReadonlyArray<Filter<Own>>, statements: Filtered<Own>): Guarded<Own> =>
    applyFilters(filters, { checkout })(statements) as Guarded<Own>

  return {
    redactor,
    redact: (statements) => pass(ownFilters, statements),
    runPlugins: (plugins, statements) =>
      pass<JudgedCandidate>(
        plugins.flatMap((plugin) => [asPlugin(plugin), ...ownFilters]),
        statements,
      ),
    denying: (terms) => createGuard(checkout, [...deny, ...terms], memories),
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
