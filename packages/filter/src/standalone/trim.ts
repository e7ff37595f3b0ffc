import { sentencesOf } from '@repolore/text/internal'
import { Array as Arrays } from 'effect'

// What a fact leaves out of its memory's words: pointers, tickets, dates, and the story of how it was learnt.

const DATE = String.raw`20\d\d-\d\d(?:-\d\d)?`
const TICKET = String.raw`(?:(?:PR|MR|issue|ticket|bug|tasks?|story|phase|step|session|sprint|commit|round|lines?) ?#?[\dA-F][\w.–-]*|#\d+|(?!UTF|SHA|ISO|RFC|AES|CVE|GPT)[A-Z]{1,6}-\d+|\x60?(?=[a-f]*\d)(?=\d*[a-f])[\da-f]{7,10}\x60?)`
const WHEN =
  '(?:(?:as of|since|added|fixed|found|confirmed|verified|learned|discovered|updated|resolved|decided|from|in|on|see|per|around):? )*'
const ASIDE = new RegExp(
  String.raw`\x60[^\x60]*\x60| ?[([](?:see [^()]{1,120}|(?:${WHEN}(?:${DATE}|${TICKET})[,;/ ]*)+)[)\]]`,
  'gi',
)
const LINE_NUMBER = /(?<=\.[a-z]{1,5}):\d+(?:[-–,]\d+)*(?=[`\s),.]|$)/g
const POINTER = /^(?:see(?: also)?|related|refs?|source|details in|more in|cf\.?)(?::|\b.{0,160}$)/i
const STORY = new RegExp(
  String.raw`${DATE}|^["“]|\b(?:[Uu]ser|[Oo]wner|[Aa]uthor|[Hh]e|[Ss]he)(?:'s)? (?:\w+ly |has |had |was )?(?:\w+ed|said|told|caught|wants|prefers|likes|feedback|preference|words)\b|\bI (?:\w+ed|was|had|made|ran|wrote|kept|did|got|tried)\b|\b(?:this|last|that|one|previous|prior) session\b|\bcame up\b`,
)
/** The past tense, in which a reason tells of the day that a rule was learnt, and not why it holds. */
const PAST = /\b(?:was|were|had|did)(?:n't)?\b|^(?:During|Before this|Originally|Previously|\p{Lu}\p{Ll}+ed|Led)\b/u
/** A sentence that opens so leans on the one before it. */
const LEANING =
  /^(?:it|its|it's|this|that|these|those|they|their|there|both|either|neither|such|same|so|but|and|or|then|also|hence|thus|therefore|however|otherwise|instead|now|here|which|because|the (?:same|latter|former|other|fix|result|problem|issue|reason))\b/i

/** A text without tickets, dates and pointers in brackets, and without line numbers. */
export const withoutAsides = (text: string): string =>
  text
    .replace(ASIDE, (match) => (match.startsWith('`') ? match : ''))
    .replace(LINE_NUMBER, '')
    .trim()

/** The sentences of a text that are no pointers. */
export const ownSentences = (text: string): Array<string> =>
  sentencesOf(withoutAsides(text)).filter((sentence) => !POINTER.test(sentence))

/** Whether a sentence tells who said or found something, or when. */
export const isStory = (sentence: string): boolean => STORY.test(sentence)

/** Whether a sentence tells of something that happened once. */
export const isIncident = (sentence: string): boolean => PAST.test(sentence)

/** Whether a sentence needs the one before it. */
export const leans = (sentence: string): boolean => LEANING.test(sentence)

/** A text with a full stop, for another to follow it. */
export const ended = (text: string): string => (/[.!?。]["'”)]?$/.test(text) ? text : `${text.replace(/[:;,]$/, '')}.`)

/** The first sentence, and as many of the next as fit in a length. */
export const opening = (sentences: ReadonlyArray<string>, length: number): Array<string> => {
  let total = 0
  return Arrays.takeWhile(sentences, (sentence, at) => {
    total += sentence.length + 1
    return at === 0 || (total <= length && !isStory(sentence))
  })
}
