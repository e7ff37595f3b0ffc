// "Do not import `RowBuffer`" is true whether or not `RowBuffer` exists. "Never call `flush` without a key" is not.

const SPAN = '`[^`]+`'
/** One name in backticks, or a list of them. */
const NAMES = `(?<names>${SPAN}(?:(?:,| ?/|,? (?:or|and|nor)) ?${SPAN})*)`
/** "a", "the old" or "the library's" may stand between a verb and its object. A preposition starts another phrase. */
const MODIFIERS = String.raw`(?:(?!(?:in|into|to|from|for|on|with|of|at|by|under) )[\w'’-]+ ){0,3}`

const PROHIBITION = String.raw`\b(?:do not|don['’]t|never|must not|should not|avoid|stop)`
/** Verbs that bring a thing into the code. */
const BRINGING = '(?:us|import|add|(?:re-?)?creat|(?:re-?)?introduc|install|restor)(?:e|ing)?|bring back|look for'
const DENIAL = String.raw`(?:\b(?:there (?:is|are) no|has no|have no|exports no|instead of|rather than)|, not)`
/** After one of these the sentence says how to use the thing, and so needs it to exist. */
const CONDITION = String.raw`^ (?:without|unless|before|after|outside|until|except|twice)\b`

const FORBIDDING = [
  `${PROHIBITION} (?:${BRINGING}) ${MODIFIERS}${NAMES}`,
  `${DENIAL} ${MODIFIERS}${NAMES}`,
  String.raw`${NAMES} (?:does|do)(?: not|n['’]t) exist\b`,
].map((source) => new RegExp(source, 'dgi'))
const IS_CONDITION = new RegExp(CONDITION, 'i')

/** Gives a test of whether the code span at an offset of a text is one that the text forbids, or says is absent. */
export const forbiddenIn = (text: string): ((offset: number) => boolean) => {
  const ranges = FORBIDDING.flatMap((pattern) => [...text.matchAll(pattern)]).flatMap(({ indices }) => {
    const range = indices?.groups?.names
    return range && !IS_CONDITION.test(text.slice(range[1])) ? [range] : []
  })
  return (offset) => ranges.some(([start, end]) => start <= offset && offset < end)
}
