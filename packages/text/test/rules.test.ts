import { describe, expect, it } from 'vitest'
import { CLAUSE_RULES } from '../src/compare/clauses.ts'
import { REVERSALS } from '../src/compare/reversals.ts'
import { FORBIDDING, WAY_OF_USE } from '../src/forbidden.ts'
import { analyse, applies, compare } from '../src/internal.ts'
import { BLOCK_START, MARKUP } from '../src/line.ts'
import { MENTION_RULES } from '../src/mentions.ts'
import { CHANGE, CLAIM_END, GIVING_UP, TURNING_DOWN } from '../src/rejected.ts'
import { ROLE_LABELS, SECTIONS } from '../src/sections.ts'

const RULES = [
  ...[GIVING_UP, TURNING_DOWN, FORBIDDING, MARKUP, SECTIONS, ROLE_LABELS].flat(),
  ...[CLAUSE_RULES, MENTION_RULES].flatMap(Object.values),
  CHANGE,
  CLAIM_END,
  WAY_OF_USE,
  BLOCK_START,
]

it.each(RULES)('the rule $id matches its examples, and not the others', (rule) => {
  expect(rule.matches.length * rule.rejects.length).toBeGreaterThan(0)
  expect([...rule.matches, ...rule.rejects].filter((text) => applies(rule, text))).toEqual(rule.matches)
})

describe.each(REVERSALS)('a reversal by $id', ({ holds, matches, rejects }) => {
  it.each(matches)('replaces %j with %j', (...texts) => {
    const [older, newer] = texts.map(analyse)
    expect(holds(older.clauses[0].claim, newer.clauses[0].claim)).toBe(true)
    expect(compare(older, newer)).toBe('replacement')
  })

  it.each(rejects)('leaves %j beside %j', (older, newer) =>
    expect(compare(analyse(older), analyse(newer))).toMatch(/^(?:pair|unrelated)$/),
  )
})
