import { analyse, applies } from '@repolore/text/internal'
import { describe, expect, it } from 'vitest'
import { COMPLETE_FORMS, LINE_MARKS, loadGrammar, OBJECTIONS } from '../src/internal.ts'

describe.each([...OBJECTIONS, ...LINE_MARKS, ...COMPLETE_FORMS])('the rule $id', (rule) => {
  it.each(rule.matches)('applies to %j', (text) => expect(applies(rule, text)).toBe(true))
  it.each(rule.rejects)('does not apply to %j', (text) => expect(applies(rule, text)).toBe(false))
})

describe('grammar', () => {
  const objectionTo = async (text) => (await loadGrammar()).whyUngrammatical(analyse(text))

  it.each([
    ['These must match the schema.', 'points back'],
    ['It is read once, at start-up.', 'points back'],
    ['So keep the key unique.', 'points back'],
    ['Must run before the seeds.', 'no subject'],
    ['Header with a divider in one pane', 'no sentence'],
    ['Modified `Importer` to use a sticky queue.', 'what happened'],
    ['The import failed twice, and then passed.', 'what happened'],
  ])('objects to %j', async (text, reason) => expect(await objectionTo(text)).toContain(reason))

  it.each([
    'Queue all updates, and flush once a frame.',
    'Set `BATCH_KEY` before the import.',
    'This repository keeps its seeds in `db/`.',
    '**`flushBatch`:** It is not idempotent.',
    'Chose a queue instead of polling, because polling missed rows.',
    'The key was reused across retries. Fix: pass a fresh one.',
  ])('passes %j', async (text) => expect(await objectionTo(text)).toBeUndefined())
})
