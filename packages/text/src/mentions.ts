import type { Checkout } from '@repolore/core'
import { type Mention, ownerOf, splitWords } from '@repolore/core/internal'
import { isTechnology } from '@repolore/redact/words'
import { applies, oneOf, type TextRule } from './rule.ts'
import { isGeneric } from './terms.ts'

const EXTENSIONS = `[cm]?[jt]sx? json[cl]? ya?ml toml ini cfg conf env md mdx txt html? s?css vue svelte py rb erb rake
go mod work rs java kts? swift cs csproj c h cc cpp hpp php exs? sh ps1 sql tf proto graphql xml lock gradle dart lua
prisma wgsl glsl`.split(/\s+/)
const SEGMENT = String.raw`[\p{L}\p{N}_.@[\]()+-]`

/** The shapes by which a token is known for a path, a script or a symbol. */
export const MENTION_RULES: Readonly<
  Record<'fileName' | 'path' | 'product' | 'script' | 'symbolInCode' | 'symbolInProse', TextRule>
> = {
  fileName: {
    id: 'file-name',
    pattern: new RegExp(String.raw`\w\.${oneOf(...EXTENSIONS)}$`),
    matches: ['setup.py', 'src/a.tsx'],
    rejects: ['rows.length', '.ts'],
  },
  path: {
    id: 'path',
    pattern: new RegExp(String.raw`^(?:\./)?[\p{L}\p{N}_.[(]${SEGMENT}*(?:[/\\]${SEGMENT}+)*[/\\]?$`, 'u'),
    matches: ['./src/a.ts', '[slug]/page.tsx', 'src\\win\\'],
    rejects: ['/etc/hosts', 'https://example.test/a', 'src/*.ts'],
  },
  product: {
    id: 'product-like-a-file',
    pattern: /^[A-Z]\w*\.js$|^(?:node|next|nuxt|vue|three|d3|chart)\.js$/,
    matches: ['Node.js', 'next.js'],
    rejects: ['index.js'],
  },
  script: {
    id: 'script',
    pattern: new RegExp(
      `^${oneOf(
        String.raw`(?:npm|pnpm|yarn|bun|composer) run(?:-script)? ([\w:.-]+)`,
        String.raw`(?:pnpm|yarn) (\w+:[\w:.-]+)`,
        String.raw`(?:make|just) (\w[\w:.-]*)`,
      )}(?: |$)`,
    ),
    matches: ['npm run build', 'pnpm db:seed --force', 'make proto'],
    rejects: ['pnpm install', 'make -j4'],
  },
  symbolInCode: {
    id: 'symbol-in-code',
    pattern: /^(?=[A-Za-z_$])[\w$]*(?:[a-z\d][A-Z]|[A-Za-z\d]_[A-Za-z\d])[\w$]*$/,
    matches: ['flushBatch', 'MAX_ROWS', 'RowBuffer'],
    rejects: ['flush', 'Ledger', '2xLarge'],
  },
  symbolInProse: {
    id: 'symbol-in-prose',
    pattern: /^[a-z]{2,}(?:[A-Z][a-z]+)+$|^[A-Za-z\d]+(?:_[A-Za-z\d]+)+$/,
    matches: ['flushBatch', 'max_rows'],
    rejects: ['GitHub', 'iPhone', 'macOS'],
  },
}

/** A code span, or the joint that marks a word as a file name or an identifier. Most words have none, and are never looked at. */
const SPAN_OR_JOINT = /`([^`\n]{1,300})`|\.[a-z]|_|[a-z][A-Z]/g
const SEPARATOR = /[\s`*,;:"'()]/
const LONGEST = 300

const asPath = (token: string): string | undefined => {
  const path = token.replace(/:\d+(?::\d+)?$/, '')
  const hasFolderOrExtension = /[/\\]/.test(path) || applies(MENTION_RULES.fileName, path)
  const isPath = hasFolderOrExtension && applies(MENTION_RULES.path, path) && !applies(MENTION_RULES.product, path)
  return isPath ? path : undefined
}

type Named = Omit<Mention, 'at'>

const inCode = (code: string): Array<Named> => {
  const script = MENTION_RULES.script.pattern.exec(code)?.slice(1).find(Boolean)
  if (script) return [{ kind: 'script', name: script }]
  const spaced = code.includes(' ') && asPath(code.replaceAll(' ', '_')) ? code : undefined
  return code.split(/\s+/).flatMap((token): Array<Named> => {
    const path = asPath(token)
    if (path) return [{ kind: 'path', name: path, spaced }]
    if (/^[-/~@]|:\/\/|^\w:[\\/]/.test(token)) return []
    return token
      .split(/[^\w$]+/)
      .filter((name) => applies(MENTION_RULES.symbolInCode, name))
      .map((name) => ({ kind: 'symbol', name }))
  })
}

const inProse = (word: string, at: number): Array<Mention> => {
  const name = word.replace(/[.!?]+$/, '')
  if (applies(MENTION_RULES.fileName, name) && asPath(name)) return [{ kind: 'path', name, at }]
  return applies(MENTION_RULES.symbolInProse, name) ? [{ kind: 'symbol', name, at }] : []
}

/** The paths, symbols and scripts that a text names. Outside code spans, only what cannot be prose counts. */
export const mentionsIn = (text: string): Array<Mention> => {
  const mentions: Array<Mention> = []
  SPAN_OR_JOINT.lastIndex = 0
  for (let match = SPAN_OR_JOINT.exec(text); match; match = SPAN_OR_JOINT.exec(text)) {
    let [start, end] = [match.index, SPAN_OR_JOINT.lastIndex]
    if (match[1] !== undefined) {
      for (const named of inCode(match[1].trim())) mentions.push({ ...named, at: start })
      continue
    }
    while (start > 0 && !SEPARATOR.test(text.charAt(start - 1))) start--
    while (end < text.length && !SEPARATOR.test(text.charAt(end))) end++
    if (end - start <= LONGEST) mentions.push(...inProse(text.slice(start, end), start))
    SPAN_OR_JOINT.lastIndex = end
  }
  return mentions
}

/** The folders of the packages in which the repository has the thing, `.` for outside any. None if it lacks it. */
export const locate = ({ kind, name, spaced }: Mention, checkout: Checkout): ReadonlyArray<string> => {
  if (kind === 'script') return checkout.hasScript(name) ? ['.'] : []
  if (kind === 'symbol') return checkout.findIdentifier(name)
  const whole = spaced ? checkout.findPath(spaced) : []
  // TypeScript imports its own files by the names that they will have.
  const found =
    [whole, checkout.findPath(name), name.endsWith('.js') ? checkout.findPath(name.replace(/js$/, 'ts')) : []].find(
      (paths) => paths.length > 0,
    ) ?? []
  return found.length === 0 ? found : [...new Set(found.map(ownerOf(checkout.packages)))]
}

/** Whether another repository would be unlikely to have the same thing. */
export const isDistinctive = ({ kind, name }: Mention, checkout: Checkout): boolean => {
  const words = splitWords(kind === 'path' ? name.replace(/(?<=\w)\.\w+$/, '') : name)
  if (kind === 'script' || isTechnology(words.join('')) || checkout.dependencies.has(name.toLowerCase())) return false
  if (kind === 'path' && checkout.packages.some(({ dir }) => name.startsWith(`${dir}/`) || name === dir)) return true
  return words.length > 2 || words.some((word) => !isGeneric(word) && !isTechnology(word))
}
