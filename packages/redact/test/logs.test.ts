import { Readable, Writable } from 'node:stream'
import { text as readText } from 'node:stream/consumers'
import { fakeSecret, fillTemplate } from '@repolore/testing'
import fc from 'fast-check'
import pino from 'pino'
import { describe, expect, it } from 'vitest'
import winston from 'winston'
import { createRedactor, find, redact, redactObject } from '../src/index.ts'
import { createNodeStream } from '../src/node.ts'

const MAIL = 'ana@example.test'
const KEY = fillTemplate('{a36}')

describe('a line of JSON', () => {
  it.each([
    [{ msg: `To:\n${MAIL}\t"ok"` }, { msg: 'To:\n[email]\t"ok"' }],
    [
      { card: 4111111111111111, count: 4 },
      { card: '[card]', count: 4 },
    ],
    [{ apiKeys: [KEY, KEY] }, { apiKeys: ['[secret]', '[secret]'] }],
    [{ env: [{ name: 'DB_PASSWORD', value: 'a "b" c1' }] }, { env: [{ name: 'DB_PASSWORD', value: '[secret]' }] }],
    [
      { [MAIL]: 1, file: 'C:\\Users\\alima\\a.txt' },
      { '[email]': 1, file: '[path]' },
    ],
    [
      { password: null, token: {}, phone: 2025550147 },
      { password: null, token: {}, phone: '[phone]' },
    ],
  ])('%j stays JSON, on one line or indented', (value, expected) => {
    expect(JSON.parse(redact(JSON.stringify(value)))).toEqual(expected)
    expect(redactObject(value)).toEqual(expected)
    expect(() => JSON.parse(redact(JSON.stringify(value, null, 2)))).not.toThrow()
  })

  it('is read with its escapes undone', () =>
    expect(redact('INFO {"to":"ana\\u0040example.test"}')).toBe('INFO {"to":"[email]"}'))

  it('stays JSON whatever it holds', () => {
    const piece = fc.constantFrom(
      MAIL,
      KEY,
      fakeSecret('github'),
      'password=',
      'token: ',
      '"',
      '\\',
      '\n',
      ' ',
      '/home/alima/',
      'é',
      '}',
      ',',
    )
    const text = fc.array(piece, { maxLength: 6 }).map((pieces) => pieces.join(''))
    const value = fc.oneof(text, fc.array(text), fc.constantFrom(4111111111111111, -1.5e30, null, true))
    fc.assert(
      fc.property(
        fc.dictionary(fc.oneof(text, fc.constantFrom('password', 'pin', 'value')), value),
        fc.constantFrom('label', 'mask', () => '"\\'),
        (object, style) => {
          expect(() => JSON.parse(redact(JSON.stringify(object), { style }))).not.toThrow()
        },
      ),
    )
  })
})

it('copies any value, with its cycles, and leaves the original', () => {
  const value = {
    when: new Date(0),
    error: new TypeError(`No ${MAIL}`),
    map: new Map([['token', KEY]]),
    set: new Set([MAIL]),
  }
  value.self = value
  const copy = redactObject(value)
  expect(copy.self).toBe(copy)
  expect(copy).toMatchObject({ when: new Date(0), map: new Map([['token', '[secret]']]), set: new Set(['[email]']) })
  expect([copy.error instanceof TypeError, copy.error.message, copy.error.stack.includes(MAIL)]).toEqual([
    true,
    'No [email]',
    false,
  ])
  expect(value.set.has(MAIL)).toBe(true)
})

it('takes bytes that are split anywhere, in Node and web streams', async () => {
  const given = `Für joão@correio.test\nAPI key:\n${KEY}\n€`
  const bytes = () => Readable.from([...Buffer.from(given)].map((byte) => Buffer.of(byte)))
  const expected = 'Für [email]\nAPI key:\n[secret]\n€'
  expect(await readText(bytes().pipe(createNodeStream()))).toBe(expected)
  expect(await readText(Readable.toWeb(bytes()).pipeThrough(createRedactor().webStream()))).toBe(expected)
})

it("restores pseudonyms in a model's reply", () => {
  const { redact, restore } = createRedactor({ style: 'pseudonym' })
  expect(redact(`Write to ${MAIL}`)).toBe('Write to [email-1]')
  expect(restore('Dear [email-1], not [email-2]')).toBe(`Dear ${MAIL}, not [email-2]`)
})

it('allows patterns and domains, and no look-alike', () =>
  expect(
    redact('a@ours.test b@eu.ours.test c@notours.test 10.1.2.3 10.9.9.9', { allow: ['@ours.test', /^10\.1\..*$/] }),
  ).toBe('a@ours.test b@eu.ours.test [email] 10.1.2.3 [ip]'))

it('names the kinds when `only` has a typo', () =>
  expect(() => createRedactor({ only: ['secrets'] })).toThrow(/"secrets".*secret, email/))

it('survives array.map', () => {
  for (const each of [redact, redactObject, createRedactor().redact])
    expect([MAIL, MAIL].map(each)).toEqual(['[email]', '[email]'])
  expect([MAIL, MAIL].flatMap(find)).toHaveLength(2)
})

describe("the README's recipes", () => {
  const sink = (lines) => new Writable({ write: (chunk, _, done) => done(null, lines.push(JSON.parse(chunk))) })

  it('pino', () => {
    const lines = []
    pino({ hooks: { streamWrite: redact } }, sink(lines)).info({ apiKey: KEY }, `Mailed ${MAIL}`)
    expect(lines).toMatchObject([{ apiKey: '[secret]', msg: 'Mailed [email]' }])
  })

  it('winston', async () => {
    const lines = []
    const stream = createNodeStream()
    stream.pipe(sink(lines))
    winston
      .createLogger({ transports: [new winston.transports.Stream({ stream })] })
      .info(`Mailed ${MAIL}`, { apiKey: KEY })
    await expect.poll(() => lines).toMatchObject([{ apiKey: '[secret]', message: 'Mailed [email]' }])
  })
})

it('masks a private key that is a list of its lines, and a list under its second key', () => {
  const lines = fillTemplate('-----BEGIN PRIVATE KEY-----\n{a64}\n-----END PRIVATE KEY-----').split('\n')
  expect(JSON.parse(redact(JSON.stringify({ lines }, null, 2)))).toEqual({
    lines: ['[secret]', '[secret]', '[secret]'],
  })
  const list = [KEY]
  expect(redactObject({ list, password: list }).password).toEqual(['[secret]'])
})

it('denies a term that was typed with a full stop', () =>
  expect(redact('For Nightjar, twice', { deny: ['nightjar.'] })).toBe('For [term], twice'))
