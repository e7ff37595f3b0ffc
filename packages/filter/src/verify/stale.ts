import type { Checkout, Filter } from '@repolore/core'
import type { Candidate } from '@repolore/core/internal'
import { isTechnology } from '@repolore/redact/internal'
import { forbiddenIn, locate, type Mention, mentionsIn, withoutRejected } from '@repolore/text/internal'
import { dropping } from '../sift.ts'

/** Other tools' errors are quoted in facts, and seldom in the code. */
const ERROR_NAME = /(?:Error|Exception|Warning|Exceeded|Denied|NotFound|NotExist)$|^(?:ERR?_|E_|Invalid[A-Z])/
const ERROR_BEFORE =
  /\b(?:fail\w*|crash\w*|dies?|abort\w*)\b[^,;.]{0,40} with $|\b(?:rais|throw|return)\w* (?:an? )?$|\berror $/i
const ERROR_AFTER = /^`[^`]*` (?:errors?|exceptions?|warnings?|flag|header)\b/i

/** After one of these, a name is an example, or something that must not exist. */
const UNREAL_BEFORE = /\b(?:e\.g\.,?|like|such as|for example,?|(?:do not|don't|never) (?:add|create)(?: an?)?|no) $/i

/** Whether a path could only be this repository's: `and/or`, `text/html` and `owner/project` are no paths. */
const isOwnPath = (path: string, checkout: Checkout): boolean => {
  const [first = '', ...rest] = path.replace(/^\.\//, '').split(/[\\/]/).filter(Boolean)
  if (checkout.isIgnored(path) || first === '..' || /\.(?:com|org|net|io|dev|test)$/.test(first)) return false
  if (first.startsWith('.')) return rest.length > 0 && checkout.findPath(first).length > 0
  return /\.\w+$/.test(path) || (rest.length > 0 && checkout.findPath(first).length > 0)
}

/** "Never call it outside a transaction" needs the thing to exist, and "never use it" does not. */
const RULE_OF_USE = /\bnever(?! (?:use|add|create|recreate|import|commit|bring|restore|reintroduce)\b)(?= [a-z])/gi

/** Whether the code lacks something. */
export const isMissing = (mention: Mention, checkout: Checkout): boolean =>
  (mention.kind === 'path' || !checkout.unseen?.size) &&
  !(mention.kind === 'symbol' && isTechnology(mention.name.toLowerCase())) &&
  (locate(mention, checkout).length === 0 ||
    (mention.kind === 'symbol' && checkout.isOnlyInProse?.(mention.name) === true))

/** The things that a fact presents as part of the repository, leaving out what it calls removed or rejected. */
const claimed = (text: string, checkout: Checkout, withFolders = false): Array<Mention> => {
  const affirmed = withoutRejected(text)
  const isForbidden = forbiddenIn(text)
  return mentionsIn(text).filter(({ kind, name, at }) => {
    if (
      affirmed[at] === ' ' ||
      isForbidden(at) ||
      UNREAL_BEFORE.test(text.slice(Math.max(0, at - 30), at)) ||
      /^`[^`]*` (?:\w+ )?(?:was|were|is|are|has been) (?:removed|deleted|dropped|gone|retired|replaced)/.test(
        text.slice(at),
      )
    )
      return false
    if (kind === 'path')
      return isOwnPath(name, checkout) || (withFolders && name.endsWith('/') && !checkout.isIgnored(name))
    return (
      kind === 'script' ||
      !(ERROR_NAME.test(name) || ERROR_BEFORE.test(text.slice(0, at)) || ERROR_AFTER.test(text.slice(at)))
    )
  })
}

/** The paths that a fact names as part of the repository, and that the repository lacks. */
export const missingPaths = (text: string, checkout: Checkout): Array<string> =>
  claimed(text, checkout).flatMap((mention) =>
    mention.kind === 'path' && locate(mention, checkout).length === 0
      ? [mention.name, mention.spaced ?? []].flat()
      : [],
  )

/** What a text names as part of the repository, and its code lacks. What a sparse checkout leaves out may hold any name. */
export const missingMentions = (text: string, checkout: Checkout): Array<Mention> =>
  claimed(text.replace(RULE_OF_USE, '     '), checkout, true).filter((mention) => isMissing(mention, checkout))

/** Drops a fact about paths, scripts or symbols that the repository lacks. */
export const staleFilter: Filter<Candidate> = dropping('stale', ({ text, memory }, { checkout }) => {
  // A curator was told which names the checkout lacks. A bare one that it kept is a library's or a machine's, unless
  // history shows that it has left, which is checked later.
  const isVouchedFor = ({ kind, name }: Mention): boolean =>
    memory.citation !== undefined && (kind === 'symbol' || (kind === 'path' && !name.includes('/')))
  // What a sparse checkout leaves out may hold any symbol or script.
  const mentions = claimed(text, checkout).filter(({ kind }) => kind === 'path' || !checkout.unseen?.size)
  const missing = mentions.filter((mention) => locate(mention, checkout).length === 0 && !isVouchedFor(mention))
  const held = mentions.filter((mention) => mention.kind === 'symbol' && !missing.includes(mention))
  // A missing symbol may be a library's. One that stands beside as many that are there is given the benefit of the doubt.
  const lacked =
    missing.find(({ kind }) => kind !== 'symbol') ?? (missing.length > held.length ? missing[0] : undefined)
  return lacked && `the repository has no ${lacked.kind} ${lacked.name}`
})
