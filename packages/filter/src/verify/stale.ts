import type { Checkout, Filter } from '@repolore/core'
import type { Analysis, Candidate } from '@repolore/core/internal'
import { isTechnology } from '@repolore/redact/internal'
import {
  affirmedMentions,
  analyse,
  applies,
  forbiddenIn,
  locate,
  type Mention,
  type TextRule,
} from '@repolore/text/internal'
import { dropping } from '../apply-filters.ts'

/** A sign that a name in a fact need not be in the repository. */
interface Excuse extends TextRule {
  /** What the pattern sees: the name, the text before it, or the text from the name on. */
  readonly sees: 'name' | 'before' | 'rest'
  /** It says nothing about a path or a script. */
  readonly isForSymbols?: boolean
}

/** Examples, things that must not exist, things that are gone, and other tools' errors, which facts quote. */
export const EXCUSES: ReadonlyArray<Excuse> = [
  {
    id: 'example',
    sees: 'before',
    pattern: /\b(?:e\.g\.,?|like|such as|for example,?) $/i,
    matches: ['Name it like ', 'A helper, e.g. '],
    rejects: ['It is unlike '],
  },
  {
    id: 'must-not-exist',
    sees: 'before',
    pattern: /\b(?:(?:do not|don't|never) (?:add|create)(?: an?)?|no) $/i,
    matches: ['Never create a ', 'We keep no '],
    rejects: ['Always add a '],
  },
  {
    id: 'gone',
    sees: 'rest',
    pattern: /^`[^`]*` (?:\w+ )?(?:was|were|is|are|has been) (?:removed|deleted|dropped|gone|retired|replaced)/,
    matches: ['`oldFlush` was removed.'],
    rejects: ['`flushBatch` removes rows.'],
  },
  {
    id: 'name-of-an-error',
    sees: 'name',
    isForSymbols: true,
    pattern: /(?:Error|Exception|Warning|Exceeded|Denied|NotFound|NotExist)$|^(?:ERR?_|E_|Invalid[A-Z])/,
    matches: ['TimeoutError', 'ERR_REQUIRE_ESM'],
    rejects: ['ErrorBoundary'],
  },
  {
    id: 'fails-with',
    sees: 'before',
    isForSymbols: true,
    pattern:
      /\b(?:fail\w*|crash\w*|dies?|abort\w*)\b[^,;.]{0,40} with $|\b(?:rais|throw|return)\w* (?:an? )?$|\berror $/i,
    matches: ['The build fails at once with ', 'It throws a '],
    rejects: ['Build it with '],
  },
  {
    id: 'called-an-error',
    sees: 'rest',
    isForSymbols: true,
    pattern: /^`[^`]*` (?:errors?|exceptions?|warnings?|flag|header)\b/i,
    matches: ['`lockTimeout` errors are retried.'],
    rejects: ['`flushBatch` logs errors.'],
  },
]

/** "Never call it outside a transaction" needs the thing to exist, and "never use it" does not. */
export const RULE_OF_USE: TextRule = {
  id: 'rule-of-use',
  pattern: /\bnever(?! (?:use|add|create|recreate|import|commit|bring|restore|reintroduce)\b)(?= [a-z])/gi,
  matches: ['Never call `flush` twice.'],
  rejects: ['Never use `flush`.'],
}

const isExcused = ({ kind, name, at }: Mention, text: string): boolean => {
  const seen = { name, before: text.slice(0, at), rest: text.slice(at) }
  return EXCUSES.some((excuse) => (kind === 'symbol' || !excuse.isForSymbols) && applies(excuse, seen[excuse.sees]))
}

/** What ends a file's name. The `.12` of `python/3.12` and the `.x` of `release/2.x` end a version. */
const EXTENSION = /\.[a-z]\w*$(?<!\d\.x)/i
/** A name at a version, a branch or a commit, as in `actions/checkout@v4`. A folder such as `src/@types` is none. */
const NAME_AT_VERSION = /\w@\w/

/** Whether a path could only be this repository's: `and/or`, `text/html` and `owner/project` are no paths. */
const isOwnPath = (path: string, checkout: Checkout): boolean => {
  const [first = '', ...rest] = path.replace(/^\.\//, '').split(/[\\/]/).filter(Boolean)
  if (checkout.isIgnored(path) || first === '..' || /\.(?:com|org|net|io|dev|test)$/.test(first)) return false
  const startsInRepository = rest.length > 0 && checkout.findPath(first).length > 0
  if (first.startsWith('.')) return startsInRepository
  // A file may have such a name too, as `icons/logo@2x.png` has, so there both signs are needed.
  if (NAME_AT_VERSION.test(path)) return EXTENSION.test(path) && startsInRepository
  return EXTENSION.test(path) || startsInRepository
}

/** Whether the code lacks something. */
export const isMissing = (mention: Mention, checkout: Checkout): boolean =>
  (mention.kind === 'path' || !checkout.unseen?.size) &&
  !(mention.kind === 'symbol' && isTechnology(mention.name.toLowerCase())) &&
  (locate(mention, checkout).length === 0 ||
    (mention.kind === 'symbol' && checkout.isOnlyInProse?.(mention.name) === true))

/** The things that a fact presents as part of the repository, leaving out what it calls removed or rejected. */
const claimed = (analysis: Analysis, checkout: Checkout, withFolders = false): Array<Mention> => {
  const mentions = affirmedMentions(analysis)
  if (mentions.length === 0) return []
  const isForbidden = forbiddenIn(analysis.text)
  const couldBeOwn = ({ kind, name }: Mention): boolean =>
    kind !== 'path' || isOwnPath(name, checkout) || (withFolders && name.endsWith('/') && !checkout.isIgnored(name))
  return mentions.filter(
    (mention) => !isForbidden(mention.at) && !isExcused(mention, analysis.text) && couldBeOwn(mention),
  )
}

/** The paths that a fact names as part of the repository, and that the repository lacks. */
export const missingPaths = (text: string, checkout: Checkout): Array<string> =>
  claimed(analyse(text), checkout).flatMap((mention) =>
    mention.kind === 'path' && locate(mention, checkout).length === 0
      ? [mention.name, mention.spaced ?? []].flat()
      : [],
  )

/** What a text names as part of the repository, and its code lacks. What a sparse checkout leaves out may hold any name. */
export const missingMentions = (text: string, checkout: Checkout): Array<Mention> =>
  claimed(analyse(text.replace(RULE_OF_USE.pattern, '     ')), checkout, true).filter((mention) =>
    isMissing(mention, checkout),
  )

/** Drops a fact about paths, scripts or symbols that the repository lacks. */
export const staleFilter: Filter<Candidate> = dropping('stale', ({ analysis, memory }, { checkout }) => {
  // A curator was told which names the checkout lacks. A bare one that it kept is a library's or a machine's, unless
  // history shows that it has left, which is checked later.
  const isVouchedFor = ({ kind, name }: Mention): boolean =>
    memory.citation !== undefined && (kind === 'symbol' || (kind === 'path' && !name.includes('/')))
  // What a sparse checkout leaves out may hold any symbol or script.
  const mentions = claimed(analysis, checkout).filter(({ kind }) => kind === 'path' || !checkout.unseen?.size)
  const missing = mentions.filter((mention) => locate(mention, checkout).length === 0 && !isVouchedFor(mention))
  const held = mentions.filter((mention) => mention.kind === 'symbol' && !missing.includes(mention))
  // A missing symbol may be a library's. One that stands beside as many that are there is given the benefit of the doubt.
  const lacked =
    missing.find(({ kind }) => kind !== 'symbol') ?? (missing.length > held.length ? missing[0] : undefined)
  return lacked && `the repository has no ${lacked.kind} ${lacked.name}`
})
