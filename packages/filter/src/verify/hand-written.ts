// Finds what the hand-written text of a context file says the repository has.

import { posix } from 'node:path'
import { unescape as percentDecode } from 'node:querystring'
import type { Checkout } from '@repolore/core'
import { type Mention, mentionsIn, withoutRejected } from '@repolore/text/internal'
import { type ClaimLine, claimLinesOf } from './claim-lines.ts'
import { diagramReader } from './folder-diagram.ts'
import { isMissing } from './stale.ts'

/** A line that tells of the past, forbids, or only gives an example. What it names need not exist. */
const NO_CLAIM =
  /\b(?:removed|deleted|dropped|retired|renamed|replac(?:ed|es)|moved from|migrated from|formerly|previously|no longer|used to|superseded|obsolete|(?:do not|don't|never|must not) (?:create|add|use|recreate|reintroduce|import)|does(?: not|n't) exist|there is no|if (?:it|they) exists?|if present|planned|not yet|will be|TODO)\b|[❌🚫]/iu
const HISTORY_HEADING =
  /\b(?:changelog|history|removed|deprecated|roadmap|planned|future|todo|recent changes|migration notes)\b/i
/** Where history never had a path, it is only missing if nothing hints that it is made up, made by a tool or still to be made. */
const MADE_UP =
  /\b(?:e\.g\.|example|such as|like|creat\w+|generat\w+|add\w*|new|writes?|written|output|saved?|optional|copy|local\w*|temp\w*)\b/i
const EXAMPLE_BEFORE = /\b(?:e\.g\.|such as|for example),?\s*$/i
const PLACEHOLDER =
  /(?:^|[/_.-])(?:your|my|foo|bar|baz|example|sample|some|specific|xxx+|name|new|path|file|x|y+|n+)(?:[/_.-]|$)|[[\]()]/i

const PASCAL_CASE = /(?<![\w`/.-])[A-Z]\w*(?:[a-z][A-Z]|[A-Z][a-z]{3})\w*(?![\w/-]|\.\w)/g
const RUNNER = /(?:^|[`\s])(?:(?:npm|pnpm|yarn|bun) run|pnpm|yarn|npm(?= start| test)) (\w[\w:.-]*)/g

/** Something that a line of a context file says is there. */
export interface Claim extends Mention {
  readonly line: number
  /** The whole line. */
  readonly text: string
  /** It is stated so plainly that it is wrong even if history never had it. */
  readonly isPlain: boolean
}

const mentionsInCode = (line: string): Array<Mention> =>
  line
    .replaceAll('`', ' ')
    .split(/&&|[;|#]|::|["']|\s\/\/\s/)
    .flatMap((part) => mentionsIn(`\`${part.trim().replace(/^\$ /, '')}\``))

/** A mention, and whether its line sets it apart as a name: in a code span, as a link or as an entry of a diagram. */
interface Named extends Mention {
  readonly isMarked: boolean
}

const namesInProse = ({ text, links }: ClaimLine, folder: string): Array<Named> => {
  const affirmed = withoutRejected(text)
  const mentions = mentionsIn(text).filter(({ at }) => affirmed[at] !== ' ')
  const types = [...text.matchAll(PASCAL_CASE)].map(
    ({ 0: name, index }): Mention => ({ kind: 'symbol', name, at: index }),
  )
  const linked = links.flatMap(({ url, at }): Array<Named> => {
    const path = /^\w+:/.test(url) ? '' : percentDecode(url.replace(/#.*/, ''))
    return path
      ? [{ kind: 'path', name: posix.join(path.startsWith('/') ? '.' : folder, path), at, isMarked: true }]
      : []
  })
  return [...[...mentions, ...types].map((mention) => ({ ...mention, isMarked: text[mention.at] === '`' })), ...linked]
}

const namesInCode = (text: string, entry: string | undefined): Array<Named> => {
  const mentions: Array<Mention> = entry ? [{ kind: 'path', name: entry, at: 0 }] : []
  return [...mentions, ...mentionsInCode(text)].map((mention) => ({ ...mention, isMarked: mention.name === entry }))
}

const scriptsIn = (text: string): Array<Named> =>
  [...text.matchAll(RUNNER)].map(({ 1: name = '', index }) => ({ kind: 'script', name, at: index, isMarked: false }))

/** The paths, symbols and scripts that a context file's text presents as part of the repository, and that its code lacks. */
export const findMissingClaims = (source: string, folder: string, checkout: Checkout): Array<Claim> => {
  /** Whether a path looks like a file's or a folder's, in a folder that is there. */
  const isInFolder = (path: string): boolean =>
    /(?:\w\.\w+|\/)$/.test(path) &&
    checkout
      .findPath(posix.dirname(path))
      .some((found) => ['.', folder].some((base) => found === posix.join(base, posix.dirname(path))))
  /** A diagram's top may be the repository's own folder, under any name. */
  const fromRoot = (path: string): string =>
    checkout.findPath(path.replace(/\/.*/, '')).length > 0 ? path : path.replace(/^[^/]*\//, '')
  const isExcused = ({ kind, name, at }: Mention, { above, text }: ClaimLine): boolean => {
    if (kind === 'path') return checkout.isIgnored(name) || checkout.isIgnored(posix.join(folder, name))
    // A package manager runs a dependency's program where it finds no script.
    if (kind === 'script') return checkout.dependencies.has(name)
    return kind === 'symbol' && EXAMPLE_BEFORE.test(`${above} ${text.slice(0, at)}`.slice(-40))
  }

  let entryIn = diagramReader()
  return claimLinesOf(source).flatMap((line, index, lines) => {
    const { number, text, fence, headings, lead } = line
    if (fence !== lines[index - 1]?.fence) entryIn = diagramReader()
    const entry = fence && entryIn(text)
    const prose = text.replace(/`[^`]*`/g, ' ')
    if (NO_CLAIM.test(prose) || NO_CLAIM.test(lead) || headings.some((each) => HISTORY_HEADING.test(each))) return []

    const names = fence ? namesInCode(text, entry && fromRoot(entry)) : namesInProse(line, folder)
    return [...names, ...scriptsIn(text)].flatMap(({ isMarked, ...written }): Array<Claim> => {
      const isPath = written.kind === 'path'
      const name = isPath && written.name.startsWith('../') ? posix.join(folder, written.name) : written.name
      const mention = { ...written, name }
      if (!isMissing(mention, checkout) || isExcused(mention, line)) return []
      const isPlain =
        isPath &&
        isMarked &&
        /\w\/\w/.test(name) &&
        isInFolder(name) &&
        !PLACEHOLDER.test(name) &&
        !MADE_UP.test(`${prose} ${lead} ${headings.at(-1)}`)
      return [{ ...mention, line: number, text, isPlain }]
    })
  })
}
