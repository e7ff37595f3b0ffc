import type { Analysis, Clause, Mention, Reworded, Terms, Word } from '@repolore/core/internal'
import { clausesOf } from './compare/clauses.ts'
import { splitLabel } from './label.ts'
import { mentionsIn } from './mentions.ts'
import { claimTermsOf, withoutRejected } from './rejected.ts'
import { sentencesOf } from './sentences.ts'
import { areEnglish, termsOfWords } from './terms.ts'
import { wordsOf } from './words.ts'

/** Most statements are dropped early, so each field is worked out when it is first read. */
class LazyAnalysis implements Analysis {
  readonly text: string
  readonly label: string | undefined
  readonly body: string
  #sentences?: ReadonlyArray<string>
  #clauses?: ReadonlyArray<Clause>
  #words?: ReadonlyArray<Word>
  #terms?: Terms
  #mentions?: ReadonlyArray<Mention>
  #affirmed?: string
  #claimTerms?: Terms
  #isEnglish?: boolean

  constructor(text: string) {
    const { label, body } = splitLabel(text)
    this.text = text
    this.label = label
    this.body = body
  }

  get sentences(): ReadonlyArray<string> {
    this.#sentences ??= sentencesOf(this.body)
    return this.#sentences
  }
  get clauses(): ReadonlyArray<Clause> {
    this.#clauses ??= this.sentences.flatMap(clausesOf)
    return this.#clauses
  }
  get words(): ReadonlyArray<Word> {
    this.#words ??= wordsOf(this.text)
    return this.#words
  }
  get terms(): Terms {
    this.#terms ??= termsOfWords(this.words)
    return this.#terms
  }
  get mentions(): ReadonlyArray<Mention> {
    this.#mentions ??= mentionsIn(this.text)
    return this.#mentions
  }
  get affirmed(): string {
    this.#affirmed ??= withoutRejected(this.text)
    return this.#affirmed
  }
  get claimTerms(): Terms {
    this.#claimTerms ??= claimTermsOf(this.body)
    return this.#claimTerms
  }
  get isEnglish(): boolean {
    this.#isEnglish ??= areEnglish(this.words)
    return this.#isEnglish
  }
}

/** Reads one line of prose: a statement or a fact. */
export const analyse = (text: string): Analysis => new LazyAnalysis(text)

/** Something with a text, and that text's analysis. */
export interface Analysed {
  readonly text: string
  readonly analysis: Analysis
}

/** A statement with another text, and the analysis of that. */
export const withText = <Own extends Analysed>(statement: Own, text: string): Reworded<Own> =>
  text === statement.text ? statement : { ...statement, text, analysis: analyse(text) }

/** The things that a text names, apart from those that it gives up or turns down. */
export const affirmedMentions = ({ mentions, affirmed }: Analysis): Array<Mention> =>
  mentions.filter(({ at }) => affirmed[at] !== ' ')
