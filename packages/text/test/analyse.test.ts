import { expect, it } from 'vitest'
import { affirmedMentions, analyse, forbiddenIn, withText } from '../src/internal.ts'

it('parts the label from the sentences, and ends none at an abbreviation, in code or in brackets', () =>
  expect(analyse('**Money:** Use cents, e.g. `a. B`. Sums drift (a lot. Really). Done')).toMatchObject({
    label: 'Money',
    sentences: ['Use cents, e.g. `a. B`.', 'Sums drift (a lot. Really).', 'Done'],
  }))

it('keeps code, names, numbers and masks whole', () =>
  expect(
    analyse('Don’t log `a b`, src/a.ts or [email] at 1,000 non-stop').words.map(({ kind, text }) => `${kind} ${text}`),
  ).toEqual([
    "word don't",
    'word log',
    'code a b',
    'sign ,',
    'name src/a.ts',
    'word or',
    'mask [email]',
    'word at',
    'number 1,000',
    'word non',
    'word stop',
  ]))

it('has a term for each word of a name and each Chinese character, and none for a mask', () =>
  expect([...analyse('`flushBatch` 金额 [secret]').terms.keys()]).toEqual(['flush', 'batch', '金', '额']))

it.each([
  '**Money:** Store cents instead of floats, because sums drift.',
  'Store cents, not floats.',
  'Store cents to avoid drift. Floats are slow.',
])('leaves the label, the rejected thing and the reason out of the claim of %j', (text) =>
  expect([...analyse(text).claimTerms.keys()]).toEqual(['store', 'cent']),
)

it('tells what a text affirms from what it turns down', () =>
  expect(affirmedMentions(analyse('Use `flushBatch` rather than `flushRows`.'))).toMatchObject([
    { name: 'flushBatch' },
  ]))

it.each([
  ['Never import `RowBuffer`.', true],
  ['Never use `RowBuffer` without a lock.', false],
])('tells whether %j forbids the name itself', (text, expected) =>
  expect(forbiddenIn(text)(text.indexOf('`'))).toBe(expected),
)

it.each([
  ['The importer reads every row twice.', true],
  ['Decidiu guardar os valores em centavos.', false],
  ['金额以分为单位存储 in `cents`', false],
])('tells whether %j is English', (text, expected) => expect(analyse(text).isEnglish).toBe(expected))

it('gives a rewritten statement the analysis of its new text', () => {
  const text = 'Call `flushBatch`.'
  const rewritten = withText({ text, analysis: analyse(text), date: 'kept' }, 'Call `commitBatch`.')
  expect(rewritten).toMatchObject({ date: 'kept', analysis: { mentions: [{ name: 'commitBatch' }] } })
})
