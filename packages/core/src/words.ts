/** Lower case, without accents. */
export const fold = (text: string): string =>
  (/[^\0-\x7f]/.test(text) ? text.normalize('NFKD').replace(/\p{M}/gu, '') : text).toLowerCase()

/** The folded words of prose, a path or an identifier: `parseHTTPReply` gives parse, http and reply. */
export const splitWords = (text: string): Array<string> =>
  fold(text.replace(/(?<=[\p{Ll}\d])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/gu, ' ')).match(/[\p{L}\p{N}]+/gu) ?? []

/** Scripts that put no space between words, so that a name needs no boundary beside them. */
const WORD_CHARACTER = /(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}])[\p{L}\p{N}]/u

/** Finds the names in a text as whole words, ignoring case, accents, spacing and separators. */
export const nameFinder = (names: ReadonlyArray<string>): ((text: string) => Array<string>) => {
  const patterns = names.flatMap((name) => {
    const letters = fold(name).match(/[\p{L}\p{N}]/gu)
    return letters ? [{ name, pattern: new RegExp(letters.join('[\\s._/-]{0,3}'), 'g') }] : []
  })
  const isWhole = (text: string, { index, 0: match }: RegExpExecArray): boolean =>
    !WORD_CHARACTER.test(text.charAt(index - 1)) && !WORD_CHARACTER.test(text.charAt(index + match.length))
  return (text) => {
    const folded = fold(text)
    return patterns
      .filter(({ pattern }) => [...folded.matchAll(pattern)].some((match) => isWhole(folded, match)))
      .map(({ name }) => name)
  }
}

/** Orders strings the same way in every locale. */
export const compareText = (a: string, b: string): number => (a < b ? -1 : Number(a > b))
