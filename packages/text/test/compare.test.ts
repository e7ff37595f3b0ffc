import fc from 'fast-check'
import { expect, it } from 'vitest'
import { analyse, compare } from '../src/internal.ts'

const relate = (older, newer) => compare(analyse(older), analyse(newer))

it.each([
  [
    'Never call `flushBatch` outside a transaction, because a partial batch corrupts the totals.',
    'Do not call `flushBatch` outside a transaction, since a partial batch corrupts totals.',
  ],
  ['Decided to keep totals in pence rather than decimals, because sums drift.', 'Keep totals in pence.'],
  ['**Reports:** Reports must always be streamed; the heap is small.', 'Reports are streamed.'],
  ['Retry a job three times.', 'Retry jobs 3 times'],
  ['Die Summen stehen in Cent.', 'die Summen stehen in Cent'],
])('takes %j for repeated by %j', (older, newer) => expect(relate(older, newer)).toBe('repeat'))

it.each([
  ['another unit', '`poll` reads its timeout in seconds.', '`poll` reads its timeout in milliseconds.'],
  ['a new exception', 'Round heights to millimetres.', 'Round heights to millimetres, except for calibration.'],
  ['a lost exception', 'Round heights to millimetres. But not for calibration.', 'Round heights to millimetres.'],
  ['a lost condition', 'Run the suite in parallel on CI.', 'Run the suite in parallel.'],
  ['a new reason', 'Stream the reports.', 'Stream the reports, because the heap is small.'],
  ['a reason turned round', 'It hangs, because the lock is not shared.', 'It hangs, because the lock is shared.'],
  ['the roles exchanged', 'The importer calls the ledger.', 'The ledger calls the importer.'],
  ['words from the reason', 'Keep tokens in cookies, because storage leaks.', 'Keep tokens in storage.'],
  ['what was turned down', 'Store cents rather than floats.', 'Store floats.'],
  ['another sign', 'Pin numpy < 2 in the lockfile.', 'Pin numpy > 2 in the lockfile.'],
  ['another case of a name', 'Import `rows` lazily.', 'Import `Rows` lazily.'],
  ['another flag', 'Pass -v to the importer.', 'Pass -V to the importer.'],
  ['less than never', 'The locale is never set.', 'The locale is not always set.'],
  ['another label', '**Staging:** Always cache reports.', '**Production:** Never cache reports.'],
  ['a clause that would be lost', 'Cache reports; sign every upload.', 'Never cache reports.'],
  ['other cases', 'Retry calls that fail due to timeouts.', 'Never retry calls that fail due to bad input.'],
  ['another subject', 'The importer must time out after 30 seconds.', 'The exporter must time out after 90 seconds.'],
  [
    'quite other words',
    'The auth token is kept in `localStorage`.',
    'Only an `HttpOnly` cookie may hold the auth token.',
  ],
])('leaves to a reader a pair with %s', (_, older, newer) => expect(relate(older, newer)).toBe('pair'))

it('finds a pair in a correction that keeps one word, and none in facts that share only a verb such as "run"', () => {
  const older = 'Migrations run by themselves when the container starts.'
  expect(relate(older, 'The entrypoint leaves the schema alone, so call `artisan migrate` after a rollout.')).toBe(
    'pair',
  )
  expect(relate(older, 'Run the shaders through the compiler.')).toBe('unrelated')
})

const word = fc.constantFrom(
  ...'ledger rows importer streams cents never before 3 5 minutes `flush` only if'.split(' '),
)
const words = fc.array(word, { minLength: 1, maxLength: 8 })

it('takes no sentence with a word more for a repeat', () =>
  fc.assert(
    fc.property(
      words,
      fc.nat(8),
      (older, at) => relate(older.join(' '), older.toSpliced(at, 0, 'zebra').join(' ')) !== 'repeat',
    ),
  ))

it('takes no sentence for the repeat of its negation, either way round', () =>
  fc.assert(
    fc.property(words, (claim) => {
      const [plain, negated] = [claim.join(' '), `Do not ${claim.join(' ')}`]
      return relate(plain, negated) !== 'repeat' && relate(negated, plain) !== 'repeat'
    }),
  ))

it('takes any text for its own repeat, and reads any two', () =>
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), fc.string(), (a, b) => {
      expect(relate(a, a)).toBe('repeat')
      expect(['repeat', 'replacement', 'pair', 'unrelated']).toContain(relate(a, b))
    }),
  ))
