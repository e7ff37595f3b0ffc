// Finds what the hand-written text of a context file says the repository has.

import { posix } from 'node:path'
import { unescape as percentDecode } from 'node:querystring'
import type { Checkout } from '@repolore/core'
import { type Mention, mentionsIn, withoutRejected } from '@repolore/text/internal'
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

const FENCE = /^\s*(`{3,}|~{3,})/
const LINK = /\]\((?!\w+:|#)([^)\s#]+)[^)]*\)/g
const PASCAL_CASE = /(?<![\w`/.-])[A-Z]\w*(?:[a-z][A-Z]|[A-Z][a-z]{3})\w*(?![\w/-]|\.\w)/g
const TREE_ENTRY = /^([\s│├└─|`+\\-]*)([\p{L}\p{N}_.@[(][^\s*<>{}]*)(?:\s+(?:#|\/\/|[—–←<(-]|\s).*)?$/u
const RUNNER = /(?:^|[`\s])(?:(?:npm|pnpm|yarn|bun) run|pnpm|yarn|npm(?= start| test)) (\w[\w:.-]*)/g

/** Something that a line of a context file says is there. */
export interface Claim extends Mention {
  readonly line: number
  /** The whole line. */
  readonly text: string
  /** It is stated so plainly that it is wrong even if history never had it. */
  readonly isPlain: boolean
}

/** Follows a diagram of folders line by line, and gives each entry's path from the diagram's top. */
const treeReader = (): ((line: string) => string | undefined) => {
  let folders: Array<{ column: number; name: string }> = []
  return (line) => {
    const [, lead = '', name] = TREE_ENTRY.exec(line.trimEnd()) ?? []
    if (!name) return undefined
    folders = folders.filter(({ column }) => column < lead.length)
    const path = folders.map((folder) => folder.name).join('') + name
    if (name.endsWith('/')) folders.push({ column: lead.length, name })
    return path === name ? undefined : path
  }
}

const mentionsInCode = (line: string): Array<Mention> =>
  line
    .replaceAll('`', ' ')
    .split(/&&|[;|#]|::|["']|\s\/\/\s/)
    .flatMap((part) => mentionsIn(`\`${part.trim().replace(/^\$ /, '')}\``))

/** The paths, symbols and scripts that some lines present as part of the repository, and that its code lacks. */
export const findMissingClaims = (lines: ReadonlyArray<string>, folder: string, checkout: Checkout): Array<Claim> => {
  let fence: string | undefined
  let inTree = treeReader()
  let headings: Array<{ depth: number; text: string }> = []
  let lead = ''
  /** Whether a path looks like a file's or a folder's, in a folder that is there. */
  const isInFolder = (path: string): boolean =>
    /(?:\w\.\w+|\/)$/.test(path) &&
    checkout
      .findPath(posix.dirname(path))
      .some((found) => ['.', folder].some((base) => found === posix.join(base, posix.dirname(path))))
  /** A diagram's top may be the repository's own folder, under any name. */
  const fromRoot = (path: string): string =>
    checkout.findPath(path.replace(/\/.*/, '')).length > 0 ? path : path.replace(/^[^/]*\//, '')

  return lines.flatMap((whole, at) => {
    const text = whole.slice(0, 2000)
    const mark = FENCE.exec(text)?.[1]
    if (mark && (!fence || mark.startsWith(fence))) {
      fence = fence ? undefined : mark
      inTree = treeReader()
      return []
    }
    const depth = fence ? undefined : /^(#{1,6}) /.exec(text)?.[1]?.length
    if (depth) headings = [...headings.filter((heading) => heading.depth < depth), { depth, text }]
    // A list or a block of code goes on from the line that leads it in.
    if (!fence && /^(?![-*+|]\s|\d+\.)\S/.test(text)) lead = /:\W*$/.test(text) ? text : ''
    const entry = fence && inTree(text)
    const prose = text.replace(/`[^`]*`/g, ' ')
    if (NO_CLAIM.test(prose) || NO_CLAIM.test(lead) || headings.some((heading) => HISTORY_HEADING.test(heading.text)))
      return []

    const affirmed = withoutRejected(text)
    const mentions: Array<Mention> = [
      ...(entry ? [{ kind: 'path' as const, name: fromRoot(entry), at: 0 }] : []),
      ...(fence ? mentionsInCode(text) : mentionsIn(text).filter((mention) => affirmed[mention.at] !== ' ')),
      ...(fence
        ? []
        : [...text.matchAll(PASCAL_CASE)].map((match) => ({
            kind: 'symbol' as const,
            name: match[0],
            at: match.index,
          }))),
      ...(fence
        ? []
        : [...text.matchAll(LINK)].map((link) => ({
            kind: 'path' as const,
            name: posix.join(link[1]?.startsWith('/') ? '.' : folder, percentDecode(link[1] ?? '')),
            at: link.index,
          }))),
      ...[...text.matchAll(RUNNER)].map((run) => ({ kind: 'script' as const, name: run[1] ?? '', at: run.index })),
    ]
    return mentions.flatMap((mention): Array<Claim> => {
      const name =
        mention.kind === 'path' && mention.name.startsWith('../') ? posix.join(folder, mention.name) : mention.name
      const isPath = mention.kind === 'path'
      if (
        !isMissing({ ...mention, name }, checkout) ||
        (isPath && (checkout.isIgnored(name) || checkout.isIgnored(posix.join(folder, name))))
      )
        return []
      if (mention.kind === 'symbol' && EXAMPLE_BEFORE.test(`${lines[at - 1]} ${text.slice(0, mention.at)}`.slice(-40)))
        return []
      // A package manager runs a dependency's program where it finds no script.
      if (mention.kind === 'script' && checkout.dependencies.has(name)) return []
      const isStated = fence
        ? name === (entry && fromRoot(entry))
        : text[mention.at] === '`' || text[mention.at] === ']'
      const isPlain =
        isPath &&
        isStated &&
        /\w\/\w/.test(name) &&
        isInFolder(name) &&
        !PLACEHOLDER.test(name) &&
        !MADE_UP.test(`${prose} ${lead} ${headings.at(-1)?.text}`)
      return [{ ...mention, name, line: at + 1, text, isPlain }]
    })
  })
}
