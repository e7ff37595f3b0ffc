// One pass over a text finds which rules each line could match, so that a line meets a few patterns and not all.

/** A line that holds one of a rule's keywords. */
export interface Lead {
  /** The rule's place in the list. */
  readonly rule: number
  readonly start: number
  readonly end: number
}

const WIDTH = 128

/** Each ASCII character's column: its lower case, or zero's for any digit. Every other character shares column 0. */
const COLUMNS = Uint8Array.from({ length: WIDTH }, (_, code) =>
  String.fromCharCode(code).toLowerCase().replace(/\d/, '0').charCodeAt(0),
)
const columnAt = (text: string, at: number): number => {
  const code = text.charCodeAt(at)
  return code < WIDTH ? (COLUMNS[code] ?? 0) : 0
}

/** Makes a function that finds the leads in a text, from each rule's keywords. */
export const leadFinder = (keywords: ReadonlyArray<ReadonlyArray<string>>): ((text: string) => Array<Lead>) => {
  // A trie as a table, one row a state. `endings` has the rules whose keyword ends in each state.
  const table = new Uint32Array((keywords.flat().join('').length + 1) * WIDTH)
  const endings: Array<Array<number> | undefined> = [undefined]
  for (const [rule, words] of keywords.entries())
    for (const word of words) {
      let state = 0
      for (let at = 0; at < word.length; at++)
        state = table[state * WIDTH + columnAt(word, at)] ||= endings.push(undefined) - 1
      endings[state] = [...(endings[state] ?? []), rule]
    }
  /** For each rule, the number of the last line that led to it. Lines are counted across texts. */
  const lastLine = new Float64Array(keywords.length)
  let line = 0

  const follow = (text: string, start: number, end: number, leads: Array<Lead>): void => {
    line++
    for (let from = start; from < end; from++)
      for (let at = from, state = 0; at < end; at++) {
        state = table[state * WIDTH + columnAt(text, at)] ?? 0
        if (state === 0) break
        const rules = endings[state]
        if (rules === undefined) continue
        for (const rule of rules) {
          if (lastLine[rule] !== line) leads.push({ rule, start, end })
          lastLine[rule] = line
        }
      }
  }

  return (text) => {
    const leads: Array<Lead> = []
    for (let start = 0; start < text.length; ) {
      const newline = text.indexOf('\n', start)
      const end = newline < 0 ? text.length : newline
      follow(text, start, end, leads)
      start = end + 1
    }
    return leads
  }
}
