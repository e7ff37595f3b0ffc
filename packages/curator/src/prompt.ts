import type { Budget, Category } from '@repolore/core'
import { ABOUT_FACTS_SO_FAR, ABOUT_RECHECKS, ABOUT_TYPED, ABOUT_WORKSPACE, BRIEF, CLOSINGS } from './brief.ts'
import { type ListedPair, passagesNearFacts } from './pairs.ts'
import { quote } from './quote.ts'
import type { Told } from './shortlist/told.ts'

/** A fact of about 250 characters takes this many bytes of a block. */
const FACT_BYTES = 290
/** This many of the files that are too long to give are named. */
const NAMED_FILES = 40

const ABOUT_PAIRS =
  'The two facts of each pair below are about one thing, and rules cannot tell whether both are true. Decide for each pair, from the code if you can read it. If the newer corrects the older, or says all that it says, list the older in "remove" with the reason. If the code shows that the newer is the false one, and it is among the facts so far, list that instead. If both hold, or you cannot tell, leave them out of your answer and both stay. Do not give either again as a new fact.'
const ABOUT_NEAR_PASSAGES =
  'Each of these passages has a line on the subject of a fact above. If it corrects that fact, give the correction with the fact\'s id in "replaces". If it only repeats the fact, leave it out.'

/** A stretch of memory that is whole enough to judge. */
export interface ListedPassage {
  readonly id: string
  readonly text: string
  readonly date: string
  /** What the checkout and the context files say about it. */
  readonly evidence: ReadonlyArray<string>
  /** When it was typed, if it is a person's words to an agent. */
  readonly typedAt?: number | undefined
}

/** A fact that was chosen before. */
export interface ListedFact {
  readonly id: string
  readonly text: string
  readonly date: string
  /** The files that it names, and that have changed since a curator saw it. */
  readonly changedFiles: ReadonlyArray<string>
}

/** What the root's block can still take. */
export interface Room {
  readonly bytes: number
  readonly facts: ReadonlyArray<readonly [Category, number]>
  /** In a workspace, what each package's own block can take. */
  readonly packageBudget: Budget | undefined
}

/** All that a curator is shown besides the passages. Every text in it is redacted. */
export interface Briefing {
  readonly project: string
  readonly told: Told
  readonly block: ReadonlyArray<ListedFact>
  /** Facts that were chosen, and are not in a block yet. */
  readonly waiting: ReadonlyArray<ListedFact>
  /** Facts on one subject that no curator has seen side by side. */
  readonly pairs: ReadonlyArray<ListedPair>
  readonly room: Room
}

/** The facts whose code has changed since a curator saw them. */
export const rechecksIn = ({ block }: Briefing): Array<ListedFact> =>
  block.filter(({ changedFiles }) => changedFiles.length > 0)

/** Whether a briefing asks something of a curator even without any passage. */
export const hasQuestions = (briefing: Briefing): boolean => rechecksIn(briefing).length + briefing.pairs.length > 0

const showFact = ({ id, text }: ListedFact): string => quote(`${id}: ${text}`)

const showRecheck = (fact: ListedFact): string =>
  `${showFact(fact)}\n${quote(`Changed: ${fact.changedFiles.join(', ')}`)}`

const showPair = ({ older, newer }: ListedPair): string =>
  [
    quote(`Older, ${older.id} (${older.date}): ${older.text}`),
    quote(`Newer, ${newer.id} (${newer.date}): ${newer.text}`),
  ].join('\n')

const showRoom = ({ bytes, facts, packageBudget }: Room): string => {
  const sections = facts.map(([category, left]) => `${left} "${category}"`).join(', ')
  const room = `${packageBudget ? "The root's" : 'The'} block has room for about ${Math.floor(bytes / FACT_BYTES)} more facts (${bytes} bytes), and for at most ${sections}. That is a limit, not a target. What does not fit is held back.`
  return packageBudget
    ? `${room}\n\n${ABOUT_WORKSPACE} Each takes ${packageBudget.blockBytes} bytes, and ${packageBudget.factsPerSection} facts of a category.`
    : room
}

const showTold = ({ whole, others }: Told): string => {
  const given = whole.map(({ path, text }) => `${quote(`File: ${path}`)}\n${quote(text)}`)
  const more = others.length > NAMED_FILES ? `, and ${others.length - NAMED_FILES} more` : ''
  const named = `These files count as told too, but are too long to give. Passages quote their nearest lines. If you can read the checkout, search them before you keep a fact.\n${quote(others.slice(0, NAMED_FILES).join(', ') + more)}`
  return [...given, ...(others.length > 0 ? [named] : [])].join('\n\n') || 'Nothing.'
}

/** The brief, and all that its passages share. */
export const briefFor = (briefing: Briefing): string => {
  const rechecks = rechecksIn(briefing)
  const soFar = [...briefing.block, ...briefing.waiting].filter((fact) => !rechecks.includes(fact))
  return [
    BRIEF,
    '## The repository',
    quote(briefing.project),
    '## What agents are told already',
    showTold(briefing.told),
    '## Room',
    showRoom(briefing.room),
    ...(soFar.length > 0 ? ['## Facts so far', ABOUT_FACTS_SO_FAR, soFar.map(showFact).join('\n')] : []),
    ...(rechecks.length > 0 ? ['## Facts to check again', ABOUT_RECHECKS, ...rechecks.map(showRecheck)] : []),
    ...(briefing.pairs.length > 0 ? ['## Pairs to settle', ABOUT_PAIRS, ...briefing.pairs.map(showPair)] : []),
  ].join('\n\n')
}

const showPassage = ({ id, date, text, evidence }: ListedPassage): string =>
  [`### ${id} (${date})`, quote(text), ...evidence.map((line) => `Evidence:\n${quote(line)}`)].join('\n')

/** What a curator must know to read some passages, beyond the brief. */
export const notesOn = (passages: ReadonlyArray<ListedPassage>): Array<string> =>
  passages.some(({ typedAt }) => typedAt !== undefined) ? [ABOUT_TYPED] : []

/** Some passages, as a prompt shows them, and which of them are close to some facts. */
export const showPassages = (passages: ReadonlyArray<ListedPassage>, facts: ReadonlyArray<ListedFact>): string => {
  const near = passagesNearFacts(passages, facts).map(([passage, fact]) => `Passage ${passage}: fact ${fact}`)
  return [
    '## Passages',
    ...notesOn(passages),
    ...(passages.length > 0 ? passages.map(showPassage) : ['There are no new ones.']),
    ...(near.length > 0 ? ['## Passages that may correct a fact', ABOUT_NEAR_PASSAGES, near.join('\n')] : []),
  ].join('\n\n')
}

/** The whole text that a curator's command is given. */
export const promptFor = (briefing: Briefing, passages: ReadonlyArray<ListedPassage>): string =>
  `${briefFor(briefing)}\n\n${showPassages(passages, briefing.block)}\n\n## Your answer\n\n${CLOSINGS.print}\n`

/** Passages in their order, in runs that each take about as many characters of a prompt, and at most `size`. */
export const inBatches = <Passage extends ListedPassage>(
  passages: ReadonlyArray<Passage>,
  size: number,
): Array<Array<Passage>> => {
  const lengths = passages.map((passage) => showPassage(passage).length + 2)
  const total = lengths.reduce((sum, length) => sum + length, 0)
  const even = total / Math.ceil(total / size)
  const batches: Array<Array<Passage>> = []
  let filled = Number.POSITIVE_INFINITY
  for (const [at, passage] of passages.entries()) {
    const length = lengths[at] ?? 0
    if (filled >= even || filled + length > size) {
      batches.push([])
      filled = 0
    }
    batches.at(-1)?.push(passage)
    filled += length
  }
  return batches
}
