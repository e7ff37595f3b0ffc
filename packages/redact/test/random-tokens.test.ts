import { fillTemplate } from '@repolore/testing'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { randomTokensIn } from '../src/internal.ts'

const valuesIn = (text) => randomTokensIn(text).map(({ value }) => value)

it.each([
  ['{a10}', 0.93],
  ['{a14}', 0.97],
  ['{a32}', 0.99],
  ['{l12}', 0.93],
  ['{u16}', 0.97],
  ['{h16}', 0.99],
  ['{h64}', 1],
  ['{h8}-{h4}-4{h3}-9{h3}-{h12}', 1],
  ['{a13}/{a7}+{a20}==', 0.99],
  ['{a8}-{a7}_{a9}', 0.9],
  ['{u5}-{u5}-{u5}-{u5}', 0.93],
  ['{a9}!{a6}', 0.9],
])('gives %s whole, in at least %d of the draws', (template, least) => {
  const draws = Array.from({ length: 500 }, (_, seed) => fillTemplate(template, seed))
  const found = draws.filter((token) => valuesIn(`It needs ${token}, always.`).includes(token))
  expect(found.length / draws.length).toBeGreaterThanOrEqual(least)
})

it.each([
  'The till unlocks with §.',
  'Use `§` there',
  'Use **§** there',
  '| staging |§|',
  'the old one (§) is gone',
  'https://hooks.example.test/services/§/send',
  'https://example.test/?a=1&k=§&b=2',
  'UNLOCK=§',
  'unlock:§',
])('finds a token in %s', (line) => {
  for (const token of [fillTemplate('{a11}x7Q'), fillTemplate('Winter{d4}!x')])
    expect(valuesIn(line.replace('§', token))).toEqual([token])
})

it.each([
  ['Winter', '2026!'],
  ['Winter', '2026'],
  ['hunter', '2!'],
  ['Admin', '@123'],
  ['Summer', '#2026'],
  ['Purple-Otter', '-42!'],
  ['P@ss', 'w0rd'],
  ['Tr0ub', '4dor&3'],
  ['Sup3r', 'S3cret'],
  ['letmein', '$99'],
])('gives the password made of %s and %s', (...halves) =>
  expect(valuesIn(`Try ${halves.join('')} first.`)).toEqual([halves.join('')]),
)

it.each([
  ['identifiers', 'Ed25519PrivateKey utf8mb4_unicode_ci i18nProvider x86_64-unknown-linux-gnu PBKDF2WithHmacSHA256'],
  [
    'more identifiers',
    'getS3ObjectV2 OAuth2Client XMLHttpRequest Uint8ClampedArray useE2ETestId manylinux2014_aarch64',
  ],
  ['versions', 'v1.22.3-rc.1+build5 react@18.3.1 actions/checkout@v4 typescript@5 python3.12-slim-bookworm'],
  ['dates', '2026-08-03T14:20:11.123Z 20260803T142011Z 1754230811000 12h30m15s250ms'],
  ['migrations', '20260803142011_add_users_table 0042_auto_20260803_1420 V20260803__init.sql'],
  ['tickets', 'CVE-2024-123456 GHSA-7fh5-64p2-3v2j LEDGER-12345 acme/ledger#1234 Issue#1234'],
  ['models', 'claude-3-5-sonnet-20241022 gpt-4o-mini-2024-07-18 Qwen2.5-Coder-32B-Instruct all-MiniLM-L6-v2'],
  ['styles', '#1a2b3cff bg-slate-900/50 hover:bg-[#0f172a] 2xl:grid-cols-12 !important translate3d'],
  ['sizes', '1920x1080x24 1073741824B 0xFFFFFFFFFFFFFFFF width*1024 100%-coverage'],
  ['paths', 'src/components/v2/UserProfile/index.tsx docs/guide.md#step-2 icon-large@2x.png My%20Project%20Files'],
  ['ciphers', 'TLS_AES_256_GCM_SHA384 ECDHE-RSA-AES128-GCM-SHA256 chacha20poly1305 aes256gcm16'],
  ['masks and dummies', '[secret] [email-12] ******** xxxxxxxxxxxxxxxxxxxx 00000000-0000-0000-0000-000000000000'],
  ['variables and addresses', '$DATABASE_URL2 deploy2@build-host user1@example.com Django5!'],
])('leaves %s', (_, text) => expect(valuesIn(text)).toEqual([]))

it('gives sorted ranges that never overlap and that hold their values', () => {
  const piece = fc.oneof(
    fc.string(),
    fc.constantFrom(fillTemplate('{a20}'), fillTemplate('{h32}'), '/', '-', '!', '😀'),
  )
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const text = pieces.join('')
      let previousEnd = 0
      for (const { start, end, value } of randomTokensIn(text)) {
        expect(start).toBeGreaterThanOrEqual(previousEnd)
        expect(text.slice(start, end)).toBe(value)
        previousEnd = end
      }
    }),
  )
})
