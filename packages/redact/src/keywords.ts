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

/** An Aho-Corasick automaton: a table with one row a state, and the rules whose keyword ends in each state. */
const automatonOf = (
  keywords: ReadonlyArray<ReadonlyArray<string>>,
): { table: Uint32Array; endings: Array<Array<number>> } => {
  const table = new Uint32Array((keywords.flat().join('').length + 1) * WIDTH)
  const endings: Array<Array<number>> = [[]]
  const children: Array<Array<number>> = []
  for (const [rule, words] of keywords.entries())
    for (const word of words) {
      let state = 0
      for (let at = 0; at < word.length; at++) {
        const column = columnAt(word, at)
        if (!table[state * WIDTH + column]) children[state] = [...(children[state] ?? []), column]
        state = table[state * WIDTH + column] ||= endings.push([]) - 1
      }
      endings[state]?.push(rule)
    }
  // Breadth first, each state takes over the row of its longest suffix, and then puts its own children back.
  const queue = (children[0] ?? []).map((column) => ({ state: table[column] ?? 0, suffix: 0 }))
  for (const { state, suffix } of queue) {
    const own = (children[state] ?? []).map((column) => ({ column, child: table[state * WIDTH + column] ?? 0 }))
    table.copyWithin(state * WIDTH, suffix * WIDTH, (suffix + 1) * WIDTH)
    endings[state]?.push(...(endings[suffix] ?? []))
    for (const { column, child } of own) {
      queue.push({ state: child, suffix: table[state * WIDTH + column] ?? 0 })
      table[state * WIDTH + column] = child
    }
  }
  return { table, endings }
}

/** Makes a function that finds the leads in a text, from each rule's keywords. */
export const leadFinder = (keywords: ReadonlyArray<ReadonlyArray<string>>): ((text: string) => Array<Lead>) => {
  const { table, endings } = automatonOf(keywords)
  const isEnding = Uint8Array.from(endings, (rules) => Math.sign(rules.length))
  /** For each rule, the number of the last line that led to it. Lines are counted across texts. */
  const lastLine = new Float64Array(keywords.length)
  let line = 0

  return (text) => {
    const leads: Array<Lead> = []
    for (let start = 0; start < text.length; ) {
      const newline = text.indexOf('\n', start)
      const end = newline < 0 ? text.length : newline
      line++
      for (let at = start, state = 0; at < end; at++) {
        state = table[state * WIDTH + columnAt(text, at)] ?? 0
        if (isEnding[state] === 0) continue
        for (const rule of endings[state] ?? []) {
          if (lastLine[rule] !== line) leads.push({ rule, start, end })
          lastLine[rule] = line
        }
      }
      start = end + 1
    }
    return leads
  }
}
