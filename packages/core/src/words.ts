/** Lower case, without accents. */
export const fold = (text: string): string =>
  text
    .replace(/[^\0-\x7f\u2012-\u2016\u2018-\u2022]+/g, (run) => run.normalize('NFKD').replace(/\p{M}/gu, ''))
    .toLowerCase()

/** The last letter of one word of a name in camelCase or PascalCase. */
const CASE_JOINT = /[\p{Ll}\d](?=\p{Lu})|\p{Lu}(?=\p{Lu}\p{Ll}{2})/gu

/** The folded words that a name or a path is made of: `parseHTTPReply` gives parse, http and reply. */
export const splitWords = (text: string): Array<string> =>
  fold(text.replace(CASE_JOINT, '$& ')).match(/[\p{L}\p{N}]+/gu) ?? []

/** Scripts that put no space between words, so that a name needs no boundary beside them. */
const WORD_CHARACTER = /(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}])[\p{L}\p{N}]/u

const isInWord = (character: string): boolean => WORD_CHARACTER.test(character)

/** Up to three may stand between any two letters of a name. */
const WIDE_GAP = /[\s._/-]{4}/

/** Finds the names in a text as whole words, ignoring case, accents, spacing and separators. */
export const nameFinder = (names: ReadonlyArray<string>): ((text: string) => Array<string>) => {
  const sought = names.flatMap((name) => {
    const [first, ...rest] = splitWords(name).join('')
    // V8 unrolls a bounded repeat, and then takes many times as long to compile. So the gaps are measured afterwards.
    return first ? [{ name, source: [`${first}(?<![a-z\\d]${first})`, ...rest].join('[\\s._/-]*') }] : []
  })
  const patterns = sought.map(({ name, source }) => ({ name, pattern: new RegExp(source, 'g') }))
  // Most texts hold none of the names, which one pass shows.
  const any = new RegExp(sought.map(({ source }) => source).join('|'))
  const isWhole = (text: string, { index, 0: match }: RegExpExecArray): boolean =>
    !isInWord(text.charAt(index - 1)) && !isInWord(text.charAt(index + match.length)) && !WIDE_GAP.test(match)
  return (text) => {
    const folded = fold(text)
    if (!any.test(folded)) return []
    return patterns
      .filter(({ pattern }) => [...folded.matchAll(pattern)].some((match) => isWhole(folded, match)))
      .map(({ name }) => name)
  }
}

/** Orders strings the same way in every locale. */
export const compareText = (a: string, b: string): number => (a < b ? -1 : Number(a > b))
