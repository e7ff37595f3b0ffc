// The hashes were made by the first release. Never update them: a change here revives the facts that users rejected.
import { expect, it } from 'vitest'
import { fingerprintOf } from '../src/rejections/fingerprint.ts'
import released from './format-1.json' with { type: 'json' }

it.each(released)('stores $text as the first release did', ({ text, print }) =>
  expect(JSON.stringify({ ...fingerprintOf('salt', { text, date: '2026-08-03' }), stance: undefined })).toBe(print),
)
