/** A full stop after one of these ends no sentence. */
const ABBREVIATION = /\b(?:e\.g|i\.e|etc|vs|cf|approx|incl|no|fig|[A-Z]|^\d+)\.$/
const SPAN_OR_END = /`[^`]*`|[()]|[.!?]["'”’]?(?= +[\p{Lu}\d`"“'([⚠])|[。！？]/gu

/** A line's sentences. None ends inside a code span or brackets. */
export const sentencesOf = (text: string): Array<string> => {
  const sentences: Array<string> = []
  let [start, depth] = [0, 0]
  for (const { 0: mark, index } of text.matchAll(SPAN_OR_END)) {
    if (mark === '(' || mark === ')') depth = Math.max(0, depth + (mark === '(' ? 1 : -1))
    else if (
      !mark.startsWith('`') &&
      depth === 0 &&
      !ABBREVIATION.test(text.slice(Math.max(start, index - 8), index + 1))
    ) {
      sentences.push(text.slice(start, index + mark.length).trim())
      start = index + mark.length
    }
  }
  return [...sentences, text.slice(start).trim()].filter(Boolean)
}
