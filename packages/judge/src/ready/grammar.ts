// What only grammar shows: a pronoun with nothing to stand for, a missing subject, and a story with no rule. compromise
// takes long to load, so import this module only for lines that are about to be offered.

import type { Analysis } from '@repolore/core/internal'
import { oneOf, PURPOSES, REASONS } from '@repolore/text/internal'
import nlp from 'compromise/two'

/** A word with the parts of speech that compromise gives it. */
interface Tagged {
  readonly word: string
  readonly is: (...tags: ReadonlyArray<string>) => boolean
}

/** The words of a sentence. Code is read as a name, and a remark in brackets not at all. */
const tag = (sentence: string): Array<Tagged> =>
  nlp(sentence.replace(/`[^`]*`/g, 'Acme').replace(/ \([^()]*\)/g, ''))
    .docs.flat()
    .map(({ normal, tags }) => ({
      word: normal.replace(/n't$|'.*/, ''),
      is: (...wanted) => wanted.some((each) => tags?.has(each)),
    }))

const POINTING = new Set(['it', 'its', 'they', 'their', 'this', 'that', 'these', 'those', 'both', 'such', 'same'])
const JOINING = new Set(['so', 'but', 'and', 'or', 'then', 'also', 'instead', 'however', 'therefore', 'hence', 'thus'])
/** "This repository" points to what every reader has before them. */
const AT_HAND = /^(?:repo|repository|project|codebase|app|monorepo|workspace|package|library|crate)$/

/** Whether a sentence opens with a word that points back. After a label, a pronoun may stand for the label. */
const pointsBack = ([first, second]: ReadonlyArray<Tagged>, hasLabel: boolean): boolean => {
  if (!first || !second) return false
  if (JOINING.has(first.word)) return true
  if (!POINTING.has(first.word) || AT_HAND.test(second.word) || second.is('ProperNoun')) return false
  return !hasLabel || first.word === 'these' || first.word === 'those'
}

/**
 * Whether a sentence opens with an order. compromise takes many of a developer's verbs for nouns, as in "Queue all
 * updates", so a first word counts too if only a verb could stand before the second.
 */
const isOrder = (words: ReadonlyArray<Tagged>): boolean => {
  const [first, second] = words
  if (!first || !second || /(?:ed|ing|[^s]s)$/.test(first.word) || first.is('PastTense')) return false
  if (['always', 'never', 'do', 'no', 'only'].includes(first.word) || first.is('Infinitive')) return true
  const opensObject = second.is('Determiner') || ['all', 'acme'].includes(second.word)
  return opensObject && !first.is('Preposition', 'Conjunction', 'Determiner')
}

const isPast = ({ word, is }: Tagged): boolean => is('PastTense') || /^[a-z-]{2,}[^e]ed$/.test(word)

/** Whether a sentence says what holds or what to do. */
const isPresent = (words: ReadonlyArray<Tagged>): boolean =>
  isOrder(words) ||
  words.some(({ is }, at) => is('Modal') || (is('PresentTense') && !is('Gerund') && words[at - 1]?.word !== 'to'))

const REASON = new RegExp(
  String.raw`\b${oneOf(...REASONS, ...PURPOSES, 'caused by', 'instead of', 'rather than')}\b|\b(?:Why|Fix|Cause):`,
  'i',
)

/** Why a line cannot be understood alone, if grammar shows that. */
export const whyUngrammatical = ({ label, body, sentences }: Analysis): string | undefined => {
  const tagged = sentences.flatMap((sentence) => sentence.split(/; | [—–] /)).map(tag)
  const [opening = []] = tagged
  const [first] = opening
  if (pointsBack(opening, label !== undefined)) return 'it opens with a word that points back'
  if (!tagged.some(isPresent)) {
    const isStory = tagged.flat().some(isPast)
    if (!isStory) return label ? undefined : 'it is no sentence'
    if (!REASON.test(body)) return 'it tells what happened, and gives no rule or reason'
  }
  const lacksSubject = first?.is('Modal', 'Copula') && !['do', 'be'].includes(first.word)
  return lacksSubject && !label ? 'it has no subject' : undefined
}
