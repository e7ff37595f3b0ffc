// One pass over a text finds which rules each line could match, so that a line meets a few patterns and not all.

/** A line that holds one of a rule's keywords. */
export interface Lead {
  /** The rule's place in the list. */
  readonly rule: number
  readonly start: number
  readonly end: number
}

/** A character as keywords are compared: in lower case, and any digit as zero. */
const plain = (code: number): string => String.fromCharCode(code).toLowerCase().replace(/\d/, '0')

/** An Aho-Corasick automaton. A state is the offset of its row in the table, and is negated where a keyword ends. */
interface Automaton {
  /** Each ASCII character's column. Those of no keyword share column 0, and all beyond ASCII column 1. */
  readonly columns: Uint8Array
  readonly table: Int32Array
  /** The rules whose keyword ends in each state. */
  readonly endings: ReadonlyMap<number, ReadonlyArray<number>>
}

const automatonOf = (keywords: ReadonlyArray<ReadonlyArray<string>>): Automaton => {
  const letters = keywords.flat().join('')
  const alphabet = [...new Set(letters.toLowerCase().replace(/\d/g, '0'))]
  const columns = Uint8Array.from({ length: 128 }, (_, code) =>
    alphabet.includes(plain(code)) ? alphabet.indexOf(plain(code)) + 2 : 0,
  )
  const width = alphabet.length + 2
  const table = new Int32Array((letters.length + 1) * width)
  const endings = new Map<number, Array<number>>()
  const children = new Map<number, Array<{ column: number; child: number }>>()
  let last = 0
  for (const [rule, words] of keywords.entries())
    for (const word of words) {
      let state = 0
      for (let at = 0; at < word.length; at++) {
        const column = columns[word.charCodeAt(at)] ?? 1
        if (!table[state + column]) {
          last += width
          table[state + column] = last
          children.set(state, [...(children.get(state) ?? []), { column, child: last }])
        }
        state = table[state + column] ?? 0
      }
      endings.set(state, [...(endings.get(state) ?? []), rule])
    }

  // Breadth first, each state takes over the row of its longest suffix, and then puts its own children back.
  const signed = (state: number): number => (endings.has(state) ? -state : state)
  const queue = (children.get(0) ?? []).map(({ child }) => ({ state: child, suffix: 0 }))
  for (const { column, child } of children.get(0) ?? []) table[column] = signed(child)
  for (const { state, suffix } of queue) {
    table.copyWithin(state, suffix, suffix + width)
    for (const { column, child } of children.get(state) ?? []) {
      const shorter = Math.abs(table[state + column] ?? 0)
      if (endings.has(shorter)) endings.set(child, [...(endings.get(child) ?? []), ...(endings.get(shorter) ?? [])])
      queue.push({ state: child, suffix: shorter })
      table[state + column] = signed(child)
    }
  }
  return { columns, table, endings }
}

/** Makes a function that finds the leads in a text, from each rule's keywords. */
export const leadFinder = (keywords: ReadonlyArray<ReadonlyArray<string>>): ((text: string) => Array<Lead>) => {
  const automaton = automatonOf(keywords)
  /** For each rule, the number of the last line that led to it. Lines are counted across texts. */
  const lastLine = new Float64Array(keywords.length)
  let line = 0

  return (text) => {
    const { columns, table, endings } = automaton
    const leads: Array<Lead> = []
    let start = 0
    let end = -1
    let state = 0
    const { length } = text
    for (let at = 0; at < length; at++) {
      const code = text.charCodeAt(at)
      state = table[(state + (code < 128 ? (columns[code] as number) : 1)) | 0] as number
      if (state >= 0) continue
      state = -state | 0
      if (at > end) {
        start = text.lastIndexOf('\n', at) + 1
        end = text.indexOf('\n', at)
        if (end < 0) end = text.length
        line++
      }
      for (const rule of endings.get(state) ?? []) {
        if (lastLine[rule] !== line) leads.push({ rule, start, end })
        lastLine[rule] = line
      }
    }
    return leads
  }
}
