// URL-encoded stretches of a text, decoded. Every rule then finds in a query string what it finds in plain text.
import { type Change, locatorOf, type View } from './view.ts'

/** An escape, or a `+` between the words of a query's value. */
const SIGN_OF_ENCODING = /%[\dA-Fa-f]{2}|=\w{1,40}\+\w/g
/** A character in UTF-8, a character in ASCII that may have been encoded up to three times, or a form's space. */
const ESCAPE = /%[c-f][\da-f](?:%[89ab][\da-f]){1,3}|%(?:25){0,2}[0-7][\da-f]|\+/gi
/** An encoded stretch holds none of these. */
const BOUNDARY = /[\s"`]/

const decoded = (escaped: string): string => {
  if (escaped === '+') return ' '
  try {
    return decodeURIComponent(escaped.replace(/^%(?:25)+(?=..)/, '%'))
  } catch {
    // Bytes that are no UTF-8 stay as they are written.
    return escaped
  }
}

const viewOf = (stretch: string, offset: number): Omit<View, 'differences'> => {
  const changes: Array<Change> = []
  let saved = 0
  const text = stretch.replace(ESCAPE, (escaped, start: number) => {
    const character = decoded(escaped)
    changes.push({ at: start - saved, length: character.length, start, end: start + escaped.length })
    saved += escaped.length - character.length
    return character
  })
  const locateInStretch = locatorOf(changes)
  return {
    text,
    locate: (from, to) => {
      const { start, end } = locateInStretch(from, to)
      return { start: offset + start, end: offset + end }
    },
  }
}

/** A decoded view of each URL-encoded stretch of a text. */
export const urlDecodedViews = (text: string): Array<Omit<View, 'differences'>> => {
  const views: Array<Omit<View, 'differences'>> = []
  if (!text.includes('%') && !text.includes('+')) return views
  SIGN_OF_ENCODING.lastIndex = 0
  for (let sign = SIGN_OF_ENCODING.exec(text); sign; sign = SIGN_OF_ENCODING.exec(text)) {
    let [start, end] = [sign.index, sign.index]
    while (start > 0 && !BOUNDARY.test(text.charAt(start - 1))) start--
    while (end < text.length && !BOUNDARY.test(text.charAt(end))) end++
    views.push(viewOf(text.slice(start, end), start))
    SIGN_OF_ENCODING.lastIndex = end
  }
  return views
}
