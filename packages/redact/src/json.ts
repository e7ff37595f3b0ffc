import { CUE, isCookieJar, isNameAndValue } from './cues.ts'
import type { Finding } from './rule.ts'
import type { Scanner } from './scan.ts'

// JSON inside a text. Its strings are read with their escapes undone and their keys as cues, and it must stay valid.

/**
 * An object that ends its line. If none does, the rest of the line is taken as `unclosed`, so that the search does not
 * start again at each object inside it, which would take quadratic time.
 */
const OBJECT = String.raw`\{ ?"(?:[^\n]*\}(?=[\]," \t\r]*$)|(?<unclosed>[^\n]*))`
const LIST = String.raw`\[(?<=^[ \t]*.) ?["[{\d][^\n]*\]`
const MEMBER = String.raw`"(?<=^[ \t]*.)[^\n]*["\d]`
/** An object that ends its line, a line that is a list, or one member of an indented object. */
const REGION = new RegExp(String.raw`${OBJECT}|(?:${LIST}|${MEMBER})(?=,?[ \t\r]*$)`, 'gm')
const TOKEN = /"(?:[^"\\]|\\.)*"(\s*:)?|-?\d[\d.eE+-]*|[[\]{}]/g
const CHARACTER = /\\u[\da-f]{4}|\\.|./gis
const MAY_HOLD_CUE = new RegExp(CUE.source.replace('$', '"'), 'i')

/** A key, a string or a number. A string's range leaves out its quotes. */
interface Token {
  readonly start: number
  readonly end: number
  readonly isNumber: boolean
  /** The name that it stands under, if that could mark it as private. */
  readonly cue: string
}

/** The JSON in a text. */
export interface Json {
  /** Runs a scanner on the text, and gives findings that each lie within one token, if they lie in JSON at all. */
  readonly scan: (scanner: Scanner) => Array<Finding>
  /** A replacement as it must be written at an offset. */
  readonly quote: (replacement: string, offset: number) => string
}

const isValid = (source: string): boolean => {
  try {
    JSON.parse(source)
    return true
  } catch {
    return false
  }
}

/** An object or a list that is being read. */
interface Level {
  readonly isList: boolean
  readonly isInCookieJar: boolean
  /** An object's last key, or the key that a list stands under. */
  key: string
  /** The last string or number in it. */
  previous: string
}

/** The name that a value stands under. */
const nameOf = (value: string, { isList, isInCookieJar, key, previous }: Level): string => {
  if (isList && isNameAndValue(previous, value)) return previous
  if (isInCookieJar && !CUE.test(key)) return 'cookie'
  // In `{"name": "API_KEY", "value": …}` the name is the value before.
  return key === 'value' ? previous : key
}

const tokensOf = (source: string, offset: number): Array<Token> => {
  const tokens: Array<Token> = []
  const outer: Array<Level> = []
  let level: Level = { isList: false, isInCookieJar: false, key: '', previous: '' }
  for (const { 0: token, 1: colon, index } of source.matchAll(TOKEN)) {
    if (token === '[' || token === '{') {
      const isList = token === '['
      const key = level.key === 'value' ? level.previous : level.key
      outer.push(level)
      level = { isList, isInCookieJar: isCookieJar(key), key: isList ? key : '', previous: '' }
    } else if (token === ']' || token === '}') level = outer.pop() ?? level
    else {
      const isNumber = token[0] !== '"'
      const text = isNumber ? token : token.slice(1, token.lastIndexOf('"'))
      const name = colon ? '' : nameOf(text, level)
      const start = offset + index + Number(!isNumber)
      tokens.push({ start, end: start + text.length, isNumber, cue: name.length <= 60 && CUE.test(name) ? name : '' })
      if (colon) level.key = text
      else level.previous = text
    }
  }
  return tokens
}

/** The last of some sorted ranges that starts at or before an offset. */
const lastFrom = <Range extends { readonly start: number }>(
  ranges: ReadonlyArray<Range>,
  offset: number,
): Range | undefined => {
  let [low, high] = [0, ranges.length]
  while (low < high) {
    const middle = (low + high) >> 1
    if ((ranges[middle] as Range).start <= offset) low = middle + 1
    else high = middle
  }
  return ranges[low - 1]
}

/** What may be JSON. Most of a log holds nothing private, so a region is parsed only when that matters. */
interface Region {
  readonly start: number
  readonly end: number
  /** None if it is no JSON after all. */
  readonly tokens: () => ReadonlyArray<Token> | undefined
}

const regionAt = (source: string, start: number): Region => {
  let parsed: { tokens: Array<Token> | undefined } | undefined
  const tokens = (): Array<Token> | undefined => {
    parsed ??= {
      tokens: isValid(/^\s*"/.test(source) && /"\s*:/.test(source) ? `{${source}}` : source)
        ? tokensOf(source, start)
        : undefined,
    }
    return parsed.tokens
  }
  return { start, end: start + source.length, tokens }
}

/** Finds the JSON in a text, if it may have any. */
export const readJson = (text: string): Json | undefined => {
  if (!text.includes('"') && !/^[ \t]*\[/.test(text) && !text.includes('\n[')) return undefined
  const regions: Array<Region> = []
  const telling: Array<Region> = []
  for (const { 0: source, index, groups } of text.matchAll(REGION)) {
    if (groups?.unclosed !== undefined) continue
    const region = regionAt(source, index)
    regions.push(region)
    if (source.includes('\\') || MAY_HOLD_CUE.test(source)) telling.push(region)
  }
  if (regions.length === 0) return undefined
  const tokensAround = (offset: number): ReadonlyArray<Token> | undefined => {
    const region = lastFrom(regions, offset)
    return region && offset < region.end ? region.tokens() : undefined
  }
  const tokenAt = (offset: number): Token | undefined => {
    const token = lastFrom(tokensAround(offset) ?? [], offset)
    return token && offset < token.end ? token : undefined
  }
  const sourceOf = ({ start, end }: Token): string => text.slice(start, end)

  // A second text holds what reads differently once it is decoded or has its cue, one token a paragraph.
  let decoded = ''
  const readings = telling
    .flatMap((region) => region.tokens() ?? [])
    .flatMap((token) => {
      const source = sourceOf(token)
      if (!token.cue && !source.includes('\\')) return []
      const value: string = token.isNumber ? source : JSON.parse(`"${source}"`)
      const [lead, close] = token.cue ? [`${token.cue}: "`, '"'] : ['', '']
      const start = decoded.length + lead.length
      decoded += `${lead}${token.cue ? value.replaceAll('"', "'") : value}${close}\n.\n`
      let offsets: Array<number> | undefined
      const place = (at: number): number => {
        offsets ??= [...source.matchAll(CHARACTER)].map(({ index }) => index)
        return token.start + (offsets[at] ?? source.length)
      }
      return { start, end: start + value.length, token, place }
    })
  const within = (finding: Finding, token: Token): Finding =>
    token.isNumber ? { ...finding, start: token.start, end: token.end } : finding

  return {
    scan: (scanner) => [
      ...scanner(text).flatMap((finding) => {
        // One that starts or ends outside JSON, as a private key may, is no part of it.
        const around = tokensAround(finding.end - 1) && tokensAround(finding.start)
        if (!around) return finding
        const token = lastFrom(around, finding.start)
        // A private key may also be a list of its lines.
        if (token && finding.rule === 'private-key' && finding.end > token.end) {
          if (!tokenAt(finding.end - 1)) return finding
          return regions
            .flatMap((region) => (region.end > finding.start && region.start < finding.end && region.tokens()) || [])
            .flatMap(({ start, end }) => (end > finding.start && start < finding.end ? { ...finding, start, end } : []))
        }
        if (!token || finding.start >= token.end || sourceOf(token).includes('\\')) return []
        return within({ ...finding, end: Math.min(finding.end, token.end) }, token)
      }),
      ...(decoded ? scanner(decoded) : []).flatMap((finding) => {
        const reading = lastFrom(readings, finding.start)
        if (!reading || finding.start >= reading.end) return []
        const { start, end, token, place } = reading
        return within(
          { ...finding, start: place(finding.start - start), end: place(Math.min(finding.end, end) - start) },
          token,
        )
      }),
    ],
    quote: (replacement, offset) => {
      const token = tokenAt(offset)
      if (!token) return replacement
      return token.isNumber ? JSON.stringify(replacement) : JSON.stringify(replacement).slice(1, -1)
    },
  }
}
