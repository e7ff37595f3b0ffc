import { applies } from '@repolore/text/internal'
import { expect, it } from 'vitest'
import { HARMS } from '../src/select/harm.ts'
import { OPENINGS } from '../src/statements/wording.ts'
import { CUT_OFF_RULES } from '../src/verify/cut-off.ts'
import { EXCUSES, RULE_OF_USE } from '../src/verify/stale.ts'

const RULES = [...HARMS, ...EXCUSES, RULE_OF_USE, ...[OPENINGS, CUT_OFF_RULES].flatMap(Object.values)]

it.each(RULES)('the rule $id matches its examples, and not the others', (rule) => {
  expect(rule.matches.length * rule.rejects.length).toBeGreaterThan(0)
  expect([...rule.matches, ...rule.rejects].filter((text) => applies(rule, text))).toEqual(rule.matches)
})
