// The features of a statement's own words and of its place.

import { parse as parsePath } from 'node:path'
import type { Checkout } from '@repolore/core'
import { type Analysis, type Candidate, genreOf, type Word } from '@repolore/core/internal'
import { find } from '@repolore/redact'
import { analyse, labelRole, locate, type Phrases, sectionKind, stem, wordsOf } from '@repolore/text/internal'
import { type FeatureId, feature, IN_LABEL, IN_SUMMARY, reaching } from './catalogue.ts'
import * as Cue from './cues.ts'
import { isAboutActivity, readOpening } from './grammar.ts'
import { withCodeAsX } from './prose.ts'

const CUES: ReadonlyArray<readonly [FeatureId, Pick<Phrases, 'test'>]> = [
  ['cue.cause', Cue.CAUSE],
  ['cue.purpose', Cue.PURPOSE],
  ['cue.alternative', Cue.ALTERNATIVE],
  ['cue.rule', Cue.RULE],
  ['cue.failure', Cue.FAILURE],
  ['cue.remedy', Cue.REMEDY],
  ['cue.constraint', Cue.CONSTRAINT],
  ['cue.deliberate', Cue.DELIBERATE],
  ['cue.assistant', Cue.ASSISTANT],
  ['cue.machine', Cue.MACHINE],
  ['cue.moment', Cue.MOMENT],
  ['cue.all-clear', Cue.ALL_CLEAR],
  ['cue.routine', Cue.ROUTINE],
  ['cue.circumstance', Cue.CIRCUMSTANCE],
  ['cue.open', Cue.OPEN],
  ['cue.list', /(?:, [^,]{1,30}){3}/],
  ['cue.behaviour', Cue.BEHAVIOUR],
]
/** A cue that is also one of the repository's own words, as "ticket" is for a box office, says nothing. */
const FOREIGN_CUES: ReadonlyArray<readonly [FeatureId, Phrases]> = [
  ['cue.process', Cue.PROCESS],
  ['cue.trivia', Cue.TRIVIA],
]
const MARKS: ReadonlyArray<readonly [FeatureId, RegExp]> = [
  ['mark.shouting', /\b(?:NOT|NEVER|ALWAYS|MUST|ONLY|BEFORE|AFTER|NO|BOTH|ALL)\b/],
  ['mark.dash', / (?:—|–|--?) /],
  ['mark.arrow', /→|->|=>/],
  ['mark.semicolon', /; /],
  ['mark.brackets', /\(/],
  ['mark.date', /20\d\d-\d\d/],
  ['mark.number', /\b\d+\b/],
  ['mark.numbers', /(?:\b\d+\b\D+){3}/],
  ['mark.quotation', /["“][^"”]{12,}["”]/],
  ['mark.address', /https?:\/\//],
  ['mark.question', /\?$/],
  ['mark.full-stop', /[.!]$/],
]

/** A statement's own words, before a label or a subject was put to them. */
interface Prose {
  readonly analysis: Analysis
  /** Its text with one `X` for each code span, so that no cue matches in code. */
  readonly plain: string
}

const proseOf = ({ prose, analysis }: Candidate): Prose => ({
  analysis: prose === analysis.text ? analysis : analyse(prose),
  plain: withCodeAsX(prose),
})

/** The words that carry weights. All code counts as one word, because its names mean nothing in another repository. */
const vocabularyOf = (words: ReadonlyArray<Word>): Array<string> =>
  words.flatMap(({ kind, text }) => {
    if (kind === 'code' || kind === 'name') return '[code]'
    return kind === 'word' ? text : []
  })

const wordFeatures = ({ analysis }: Prose): Array<string> => {
  const words = vocabularyOf(analysis.words)
  return [
    ...words.slice(0, 1).map((word) => feature('word.first', word)),
    ...words.map((word) => feature('word.text', word)),
    ...words.slice(1).map((word, at) => feature('word.text', `${words[at]} ${word}`)),
  ]
}

const wordsOfName = (id: FeatureId, name = ''): Array<string> =>
  vocabularyOf(wordsOf(name.replace(/[_/.]/g, ' '))).map((word) => feature(id, stem(word)))

const placeFeatures = ({ statement, memory }: Candidate): Array<string> => {
  const { label, parent, headings = [], shapes = [], section } = statement
  const role = labelRole(label) ?? labelRole(parent?.label)
  const genre = genreOf(memory)
  return [
    feature('place.genre', genre === 'note' || genre === 'saved-fact' ? 'agent-note' : genre),
    feature('place.section', section),
    feature(statement.isParagraph ? 'place.paragraph' : parent ? 'place.nested-item' : 'place.item'),
    ...(memory.traits ?? []).map((trait) => feature('place.trait', trait)),
    ...shapes.map((shape) => feature('place.shape', shape)),
    ...(label ? [feature('place.label'), feature('place.label-kind', role ?? sectionKind(label))] : []),
    ...(statement.linksTo ? [feature('place.index')] : []),
    ...wordsOfName('word.label', label),
    ...wordsOfName('word.parent', parent?.label ?? parent?.body.slice(0, 60)),
    ...wordsOfName('word.heading', headings.findLast(({ depth }) => depth > 1)?.text),
    ...headings.slice(0, -1).flatMap(({ depth, text }) => (depth > 1 ? wordsOfName('word.outer-heading', text) : [])),
    ...wordsOfName('word.file', memory.origin?.path && parsePath(memory.origin.path).name),
  ]
}

const cuesIn = (text: string): Array<FeatureId> => CUES.flatMap(([id, cue]) => (cue.test(text) ? id : []))

const cueFeatures = (candidate: Candidate, { plain }: Prose, checkout: Checkout): Array<string> => {
  const { prose, analysis, statement, memory } = candidate
  const { form, verb = 'change' } = readOpening(prose, memory.onPurpose)
  const holdsPrivateData = !memory.onPurpose && find(prose).some(({ kind }) => kind !== 'path')
  return [
    feature(form === 'report' ? `opening.${verb}` : `opening.${form}`),
    ...(holdsPrivateData ? [feature('cue.private-data')] : []),
    ...(isAboutActivity(prose) ? [feature('cue.arranges-work')] : []),
    ...cuesIn(plain),
    ...(memory.onPurpose && analysis.label ? cuesIn(analysis.label).map((id) => IN_LABEL + id) : []),
    ...FOREIGN_CUES.flatMap(([id, cue]) =>
      cue.allIn(`${statement.label ?? ''} ${plain}`).some((word) => !checkout.isCentral(word)) ? id : [],
    ),
  ]
}

const formFeatures = ({ analysis: { text, words, mentions }, plain }: Prose): Array<string> => {
  const inLowerCase = words.filter(({ kind, written }) => kind === 'word' && /^[a-z]{2}/.test(written))
  return [
    ...MARKS.flatMap(([id, mark]) => (mark.test(plain) ? id : [])),
    ...reaching(inLowerCase.length, [3, 5, 8, 12, 18, 26, 40], 'form.words'),
    ...reaching(text.length, [400, 600], 'form.characters'),
    ...reaching(words.filter(({ kind }) => kind === 'code').length, [1, 2, 4, 7], 'form.spans'),
    ...mentions.map(({ kind }) => feature('form.mention', kind)),
    ...(mentions[0]?.at === 0 ? [feature('opening.mention', mentions[0].kind)] : []),
  ]
}

/** What only a summary's bullets are told apart by. */
const summaryFeatures = ({ statement }: Candidate, { analysis }: Prose, checkout: Checkout): Array<string> => {
  const role = labelRole(statement.label) ?? labelRole(statement.parent?.label)
  const namesOwnCode = analysis.mentions.some((mention) => locate(mention, checkout).length > 0)
  return [
    feature('place.bullet'),
    feature('place.section', statement.section),
    ...(statement.section === 'discussion' && !analysis.isEnglish ? [feature('form.foreign-decision')] : []),
    ...(statement.label ? [feature('place.label')] : []),
    ...(Cue.DECISION.test(analysis.text) ? [feature('cue.decision')] : []),
    ...(role ? [feature('place.label-kind', role)] : []),
    ...(namesOwnCode ? [feature('checkout.own-code')] : []),
  ]
}

/**
 * What a statement says and where it stands. A recorder's summary reads unlike a note, so its features have weights of
 * their own. Words, length and punctuation tell invented summaries apart, and not real ones, so they count in notes alone.
 */
export const wordingFeatures = (candidate: Candidate, checkout: Checkout): Array<string> => {
  const prose = proseOf(candidate)
  const cues = prose.analysis.isEnglish ? cueFeatures(candidate, prose, checkout) : [feature('form.foreign')]
  const features = candidate.memory.onPurpose
    ? [...cues, ...formFeatures(prose), ...placeFeatures(candidate), ...wordFeatures(prose)]
    : [...cues, ...summaryFeatures(candidate, prose, checkout)].map((key) => IN_SUMMARY + key)
  return [...new Set(features)]
}
