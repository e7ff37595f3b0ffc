// Reads a line of prose: its names, commands, links and imports.

import { posix } from 'node:path'
import { unescape as percentDecode } from 'node:querystring'
import { CLAUDE_FILE, GEMINI_FILE } from '@repolore/core/internal'
import { mentionsIn } from '@repolore/text/internal'
import { basesOf, type Layout } from '../layout.ts'
import type { ClaimLine } from '../lines.ts'
import type { Claim, Evidence } from '../model.ts'
import { commandClaims } from './commands.ts'
import { placedByNeighbours } from './neighbours.ts'

const PASCAL_CASE = /(?<![\w`/.-])[A-Z]\w*(?:[a-z][A-Z]|[A-Z][a-z]{3})\w*(?![\w/-]|\.\w)/g
/** People also write `@scope/package` and `@someone`, so only the name of a file counts. */
const IMPORT = /(?<=^|[\s*_[(])@([\w.][\w./-]*\.(?:md[cx]?|txt|json|ya?ml|toml)|\.\.?\/[\w./-]*\w)(?![\w/-]|\.\w)/gi

const FOLLOWS_IMPORTS = [CLAUDE_FILE, GEMINI_FILE]

const isInSpan = (at: number, { spans }: ClaimLine): boolean =>
  spans.some((span) => span.at <= at && at <= span.at + span.text.length)

const namedClaims = (line: ClaimLine): Array<Claim> => {
  // A link's target is read on its own, and its label names the same thing.
  const unlinked = line.text.replace(/\[[^\][]*\]\([^)\s]*\)/g, (link) => ' '.repeat(link.length))
  // `rows.py::read_rows` names a file and a symbol.
  const text = unlinked.replace(/(?<=\w\.[a-z]{1,4})::/g, '  ')
  const types = [...text.matchAll(PASCAL_CASE)].map(({ 0: name, index }) => ({
    kind: 'symbol' as const,
    name,
    at: index,
  }))
  return [...mentionsIn(text), ...types].flatMap((mention): Array<Claim> => {
    const { kind, at } = mention
    if (kind === 'script') return []
    const spaced = 'spaced' in mention ? mention.spaced : undefined
    // `docs/Release Notes/index.md` is one path, and `node tools/seed.js` is a command.
    const name = spaced && /^\S+\/\S*[^\s.]{4} [A-Z]/.test(spaced) ? spaced : mention.name
    const span = line.spans.find((each) => each.at === at)
    const isCommand = span !== undefined && span.text !== name && /^[\w./-]+ /.test(span.text)
    const isMarked = text[at] === '`' || text.slice(at - 2, at) === '**'
    return [{ kind, name, written: name, at, line, form: isCommand ? 'command' : isMarked ? 'span' : 'word' }]
  })
}

/** A path that starts from one of some folders. It is taken to start from the first in which it, or else its top, is found. */
const resolved = (path: string, bases: ReadonlyArray<string>, layout: Layout): Pick<Claim, 'name' | 'base'> => {
  const from = (base: string, inner: string): boolean => layout.has(posix.join(base, inner))
  const top = path.replace(/^\.\//, '').replace(/\/.*/, '')
  const base = bases.find((each) => from(each, path)) ?? bases.find((each) => from(each, top)) ?? bases[0] ?? '.'
  return { name: posix.join(base, path), base }
}

const linkClaims = (line: ClaimLine, file: string, layout: Layout): Array<Claim> =>
  line.links.flatMap(({ text: url, at }): Array<Claim> => {
    // Cursor writes a path from the root as `mdc:path`.
    const target = url.replace(/^mdc:/, '').replace(/[#?].*|:\d+(?:-\d+)?$/, '')
    if (!target || /^\w+:|^\/\/|^www\./.test(target)) return []
    const written = target.replace(/^\//, '')
    const bases = target === written ? basesOf(file) : ['.']
    return [{ kind: 'path', form: 'link', written, at, line, ...resolved(percentDecode(written), bases, layout) }]
  })

const importClaims = (line: ClaimLine, file: string, layout: Layout): Array<Claim> =>
  [...line.text.matchAll(IMPORT)]
    .filter(({ index }) => !isInSpan(index, line))
    .map(({ 1: written = '', index: at }) => {
      // Claude Code and Gemini CLI start an import from its file's folder. Other agents just read the path.
      const isStrict = FOLLOWS_IMPORTS.includes(posix.basename(file)) && line.text.trim() === `@${written}`
      const bases = isStrict ? [posix.dirname(file)] : basesOf(file)
      return { kind: 'path', form: 'import', written, at, line, ...resolved(written, bases, layout) }
    })

/** What a line of prose names. */
export const proseClaims = (line: ClaimLine, file: string, evidence: Evidence): Array<Claim> => {
  const { layout } = evidence
  return [
    ...placedByNeighbours(namedClaims(line), layout).map((claim) =>
      claim.name.startsWith('../') ? { ...claim, ...resolved(claim.name, basesOf(file), layout) } : claim,
    ),
    ...line.spans.flatMap(({ text, at }) => commandClaims(text, at, line, evidence)),
    ...linkClaims(line, file, layout),
    ...importClaims(line, file, layout),
  ]
}
