import { basename } from 'node:path'
import { parseDate } from '@repolore/core/internal'
import { Array as Arrays } from 'effect'
import { bodyBetween, joinBodies } from '../../markdown/bodies.ts'
import { withoutObsidian } from '../../markdown/obsidian.ts'
import type { Note } from '../../markdown/store.ts'
import { BETWEEN_TEXTS, TEXT_TYPES } from '../pieces/annotations.ts'

/**
 * The exporter's own dividers. A body may hold `##` headings too, so only these end a section. They count even in code,
 * so that a fence that a summary leaves open cannot run on into a profile.
 */
const EXPORTER_HEADING = /^## (Annotation: .*|Summary metadata|Persona context|Related records|Referenced by)[ \t]*$/gim

/** In the export's Obsidian vault, a text stands under its bare type. */
const VAULT_HEADING =
  /^## ([A-Z][A-Z\\_]{5,}|(?:Summary metadata|Persona context|Referenced by|Related|Connections|People|Persons)\b.*)[ \t]*$/gm

const isVaultRecord = (text: string): boolean => /^\s*---\n(?:.+\n){0,30}?pieces_(?:export|type):/.test(text)

const unescapeMarkdown = (text: string): string => text.replace(/\\([!-/:-@[-`{-~])/g, '$1').trim()

/** Whether a text is one of the exporter's records, wherever its file was copied to. */
export const isExportRecord = (text: string): boolean =>
  /^\s*# .*\n\s*Type: `[A-Z_]+`/.test(text) || isVaultRecord(text)

const sectionsOf = (text: string, heading: RegExp): Array<{ type: string; start: number; end: number }> => {
  const headings = [...text.matchAll(heading)]
  const sections = headings.map(({ 0: line, 1: name = '', index }, at) => {
    const after = index + line.length
    const link = /^\s*\[Canonical annotation\]\(.*\)/.exec(text.slice(after, after + 1000))?.[0] ?? ''
    const type = unescapeMarkdown(name.replace(/^Annotation: /i, '')).toUpperCase()
    return { type, start: after + link.length, end: headings[at + 1]?.index ?? text.length }
  })
  return Arrays.takeWhile(sections, ({ type }) => type !== 'REFERENCED BY')
}

/** The summary in an export's file. A roll-up, a profile or another kind of record has no body. */
export const parseExportRecord = (path: string, given: string): Note => {
  const [text, heading] = isVaultRecord(given) ? [withoutObsidian(given), VAULT_HEADING] : [given, EXPORTER_HEADING]
  const head = text.slice(0, Math.max(0, text.search(heading)))
  const sections = sectionsOf(text, heading)
  const isSession =
    !/^(?:Type: `|pieces_type: *"?)(?!"?WORKSTREAM_SUMMARIES\b)\w/m.test(head) &&
    !sections.some(({ type }) => type.endsWith('_HIERARCHICAL_SUMMARY'))
  const texts = (isSession ? TEXT_TYPES : [])
    .flatMap((wanted) => sections.filter(({ type }) => type === wanted))
    .map(({ start, end }) => bodyBetween(text, start, end))
  return {
    genre: 'summary',
    title: unescapeMarkdown(/^# (.*)/m.exec(head)?.[1] ?? ''),
    created: parseDate(/^Created:(.*)/im.exec(head)?.[1] ?? '') ?? parseDate(basename(path).split('.').at(-3) ?? ''),
    ...joinBodies(texts, BETWEEN_TEXTS),
  }
}
