import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import {
  configFolder,
  decodeLossless,
  decodeText,
  encodeLossless,
  nameFinder,
  parseDate,
  splitWords,
} from '../src/internal.ts'

describe('parseDate', () => {
  it.each([
    ['2026-08-03', '2026-08-03T00:00:00.000Z'],
    ['2026-08-03T14:20:11.482913Z', '2026-08-03T14:20:11.482Z'],
    ['2026-08-03 23:20:11-04:00', '2026-08-04T03:20:11.000Z'],
    ['2026-08-03 23:20:11 +0200', '2026-08-03T21:20:11.000Z'],
    ['August 3, 2026 at 10:20:11\u202fAM EDT (UTC-04:00)', '2026-08-03T14:20:11.000Z'],
    ['August 3, 2026 at 12:05:00 AM UTC', '2026-08-03T00:05:00.000Z'],
    ['3rd Aug 2026', '2026-08-03T00:00:00.000Z'],
    ['03-AUG-2026', '2026-08-03T00:00:00.000Z'],
    ['2026/8/3', '2026-08-03T00:00:00.000Z'],
    ['20260803 importer', '2026-08-03T00:00:00.000Z'],
    ['03.08.2026', '2026-08-03T00:00:00.000Z'],
    ['23/08/2026', '2026-08-23T00:00:00.000Z'],
    ['08/23/2026', '2026-08-23T00:00:00.000Z'],
  ])('reads %s', (text, moment) => expect(parseDate(text)?.toISOString()).toBe(moment))

  it.each(['03/08/2026', '2026-02-30', 'soon', ''])('does not guess at "%s"', (text) =>
    expect(parseDate(text)).toBeUndefined(),
  )

  it('reads back any ISO timestamp', () =>
    fc.assert(
      fc.property(
        fc.date({ min: new Date(0), max: new Date('2200-01-01'), noInvalidDate: true }),
        (date) => +parseDate(date.toISOString()) === +date,
      ),
    ))
})

describe('nameFinder', () => {
  const find = nameFinder(['clinica-agil'])
  it.each(['Clínica Ágil billing', 'ClinicaAgil', 'the CLINICA_AGIL repo', 'clinica-agilの設計'])(
    'finds the name in "%s"',
    (title) => expect(find(title)).toEqual(['clinica-agil']),
  )
  it('allows three separators between letters, and no more', () =>
    expect(['Clinica - Agil', 'Clinica -- Agil'].map(find)).toEqual([['clinica-agil'], []]))
  it.each(['Policlinica Agil', 'Clinica Agility'])('finds no name inside "%s"', (title) =>
    expect(find(title)).toEqual([]),
  )
})

it('splits identifiers into words', () =>
  expect(splitWords('parseHTTPReply src/Ação_v2')).toEqual(['parse', 'http', 'reply', 'src', 'acao', 'v2']))

describe('decodeText', () => {
  const utf16 = Buffer.from('\ufeffJoão\r\nb', 'utf16le')
  it.each([
    ['UTF-8 with a BOM', Buffer.from('\ufeffJoão\r\nb')],
    ['UTF-16LE', utf16],
    ['UTF-16LE without a BOM', utf16.subarray(2)],
    ['UTF-16BE', Buffer.from(utf16).swap16()],
    ['Windows-1252 with CR endings', Buffer.from('João\rb', 'latin1')],
  ])('reads %s', (_, bytes) => expect(decodeText(bytes)).toBe('João\nb'))
})

it('decodes any bytes without loss', () =>
  fc.assert(
    fc.property(fc.uint8Array(), fc.string({ unit: 'grapheme' }), (noise, text) => {
      const bytes = Buffer.concat([Buffer.from(text), noise, Buffer.from(text)])
      return encodeLossless(decodeLossless(bytes, 'utf8'), 'utf8').equals(bytes)
    }),
  ))

it.each([
  ['linux', {}, '/h/.config/repolore'],
  ['linux', { XDG_CONFIG_HOME: '/x' }, '/x/repolore'],
  ['darwin', {}, '/h/Library/Application Support/repolore'],
  ['win32', { APPDATA: '/roaming' }, '/roaming/repolore'],
])('keeps settings in the usual folder of %s', (platform, env, folder) =>
  expect(configFolder({ platform, env, home: '/h', ports: [] }).replaceAll('\\', '/')).toBe(folder),
)

it('reads the punctuation of Windows-1252', () =>
  expect(decodeText(Buffer.from('3\x965 isn\x92t \x805', 'latin1'))).toBe('3–5 isn’t €5'))
