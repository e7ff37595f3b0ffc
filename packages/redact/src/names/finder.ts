import type { Finding } from '../rule.ts'
import { foldedView, visibleView } from '../view.ts'
import {
  ALONE,
  CLIENT_BEFORE,
  COMPANY_AFTER,
  EPONYM,
  INITIALS,
  INITIALS_BEFORE,
  MAYBE_PERSON_BEFORE,
  NO_PERSON_BEFORE,
  PARTICLES,
  PERSON_AFTER,
  PERSON_BEFORE,
  PLACE,
} from './cues.ts'
import { commonness } from './english.ts'
import { ACRONYMS, CALENDAR_AND_WORLD, GIVEN_NAMES, isTechnology, JARGON, TECHNOLOGY } from './known.ts'

/** `sure` and `likely` are people or clients. `unknown` is any other proper noun that nothing accounts for. */
export type Certainty = 'sure' | 'likely' | 'unknown'

/** A name in a text. */
export interface NameFinding extends Finding {
  readonly certainty: Certainty
}

/** What is known about the text's surroundings. */
export interface NameOptions {
  /** The names of known people, such as a repository's authors. Each part of a name counts too. */
  readonly people?: ReadonlyArray<string> | undefined
  /** Whether a word, in lower case and without accents, belongs to the project. */
  readonly isKnown?: ((word: string) => boolean) | undefined
}

/** What one capitalised word is, taken alone. */
type Sort = 'person' | 'known' | 'english' | 'given' | 'strange' | 'code'

interface Word {
  readonly start: number
  readonly end: number
  readonly folded: string
  readonly sort: Sort
  /** compromise lists it as a name, though it may be an English word too. */
  readonly listed: boolean
}

const CAPITALISED =
  /(?<![\p{L}\p{N}_./\\@#-])\p{Lu}[\p{L}\p{M}]{0,40}(?:(?:-|['’](?=\p{Lu}))[\p{L}\p{M}]{1,40}){0,3}(?![\p{L}\p{N}_(/\\]|\.[\p{L}\p{N}]|-\d)/gu
const HANDLE = /(?<![\w`/.@])@[A-Za-z][\w-]{1,38}(?![\w/(-]|\.\w)/g
const SPANNED_HANDLE =
  /(?<=\b(?:because|since|by|ask|per|cc|told|asked|ping|with|from|thanks) `)@[a-z][a-z\d-]{2,38}(?=`)|(?<=`)@[a-z][a-z\d-]{2,38}(?=` (?:keeps|said|says|asked|wants|thinks|prefers|broke|wrote|found|owns|knows)\b)/g
const DOC_TAG =
  /^@(?:param|returns?|type|media|import|apply|override|deprecated|example|see|throws|todo|here|channel|everyone|latest|next|ts-.*)$/i
const CODE_SPAN = /`[^`\n]{1,500}`/g
const BOT = /\bbot\b|\[bot\]|^(?:root|admin|dev|developer|ci|build|test|user|unknown)$/i
const CONTEXT = 48

const fold = (text: string): string => foldedView(text).text
const isCommonKnowledge = (word: string): boolean =>
  TECHNOLOGY.has(word) || JARGON.has(word) || ACRONYMS.has(word) || CALENDAR_AND_WORLD.has(word)
const isEnglish = (word: string): boolean =>
  commonness(word) !== undefined ||
  commonness(word.replace(/(?<=.{5})(?:ers?|able|less|ness)$/, '')) !== undefined ||
  commonness(word.replace(/^(?:re|un|pre|de|non|multi|auto|sub)(?=.{5})/, '')) !== undefined

/** Makes a name finder from compromise's tags for a word alone. In context it calls nearly any capitalised pair a person. */
export const nameFinderWith = (
  tagWord: (word: string) => ReadonlySet<string> | undefined,
  { people = [], isKnown = () => false }: NameOptions,
): ((text: string) => Array<NameFinding>) => {
  const tagsByWord = new Map<string, ReadonlySet<string>>()
  const tagsOf = (word: string): ReadonlySet<string> => {
    if (tagsByWord.size > 50_000) tagsByWord.clear()
    const tags = tagsByWord.get(word) ?? tagWord(word) ?? new Set<string>()
    tagsByWord.set(word, tags)
    return tags
  }
  const humans = people.filter((name) => !BOT.test(name)).map((name) => fold(name).match(/[\p{L}\p{N}'-]+/gu) ?? [])
  const fullNames = new Set(humans.flatMap((parts) => parts.slice(1).map((part, at) => `${parts[at]} ${part}`)))
  const parts = new Set(humans.flat().filter((part) => part.length > 2 && !isCommonKnowledge(part) && !isEnglish(part)))
  // An author called Mark or Ruby shares a name with a word, so only the context can tell.
  const ambiguous = new Set(humans.flat())

  const sortOf = (word: string, folded: string): Sort => {
    if (parts.has(folded)) return 'person'
    if (isCommonKnowledge(folded)) return 'known'
    if (GIVEN_NAMES.has(folded) && word !== word.toUpperCase()) return 'given'
    const pieces = folded.split('-')
    const isUpper = word === word.toUpperCase() || /^\p{Lu}{2,}s$/u.test(word)
    if (pieces.every((piece) => isEnglish(piece) || isCommonKnowledge(piece) || piece.length < 2))
      return isUpper && word.length > 1 ? 'known' : 'english'
    if (pieces.every((piece) => isKnown(piece) || isCommonKnowledge(piece) || isEnglish(piece))) return 'known'
    if (isUpper) return word.replace(/s$/, '').length < 4 ? 'known' : 'code'
    if (/\p{Ll}\p{Lu}|\p{Lu}{2}/u.test(word.replace(/^(?:Ma?c|De|Di|La|Le)(?=\p{Lu})/u, '')))
      return word
        .split(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/u)
        .every((hump) => isEnglish(fold(hump)) || hump.length < 4)
        ? 'known'
        : 'code'
    const tags = tagsOf(word)
    if (tags.has('Person')) return 'given'
    if (/(?:ites?|ists?|ism|ing)$/.test(folded) && folded.length > 6) return 'code'
    return ['Country', 'Demonym', 'Region', 'City'].some((tag) => tags.has(tag)) ? 'known' : 'strange'
  }

  const wordsOf = (text: string): Array<Word> =>
    [...text.matchAll(CAPITALISED)].map(({ 0: word, index }) => {
      const folded = fold(word)
      const sort = sortOf(word, folded)
      const isWord = sort === 'english' || TECHNOLOGY.has(folded)
      const listed = isWord && word.length > 2 && (ambiguous.has(folded) || tagsOf(word).has('Person'))
      return { start: index, end: index + word.length, folded, sort, listed }
    })

  const judge = (text: string, run: ReadonlyArray<Word>, start: number, end: number): Certainty | undefined => {
    const before = text.slice(Math.max(0, start - CONTEXT), start)
    const after = text.slice(end, end + CONTEXT)
    const has = (...sorts: Array<Sort>): boolean => run.some(({ sort }) => sorts.includes(sort))
    const isCued = PERSON_BEFORE.test(before) || PERSON_AFTER.test(after)
    if (has('person') || run.some(({ folded }, at) => fullNames.has(`${run[at - 1]?.folded} ${folded}`))) return 'sure'
    if (EPONYM.test(text.slice(start, end + CONTEXT))) return undefined
    if (!has('given', 'strange', 'code')) {
      if (run.every(({ sort }) => sort === 'known')) return undefined
      if (isCued) return has('known') ? undefined : 'likely'
      return run.length > 1 && !has('known') ? 'likely' : undefined
    }
    if (CLIENT_BEFORE.test(before) || COMPANY_AFTER.test(after)) return 'sure'
    if (!has('given', 'strange') || (!isCued && PLACE.test(text.slice(start, end + CONTEXT)))) return 'unknown'
    if (!isCued && run.length === 1 && /\b(?:in|near|around|hurricane|storm|St\.|New) $/i.test(before)) return 'unknown'
    // A word after a product's name is most often a part of that product.
    const lead = fold(/(\p{Lu}\w+) $/u.exec(before)?.[1] ?? '')
    if (!has('given') && isTechnology(lead) && !PERSON_AFTER.test(after)) return 'unknown'
    if (!has('given') && !isCued && NO_PERSON_BEFORE.test(before)) return 'unknown'
    if (isCued || (run.length > 1 && run.every(({ sort }) => sort !== 'known' && sort !== 'code'))) return 'sure'
    const isOpening = /(?:^|[.!?:\n]\W{0,4})$/.test(before)
    if (has('given') || run.length > 1) return 'likely'
    return /^ ?['’]s\b|^ (?:and I|himself|herself)\b/.test(after) ||
      (text.length <= CONTEXT && ALONE.test(text)) ||
      (!isOpening && MAYBE_PERSON_BEFORE.test(before))
      ? 'likely'
      : 'unknown'
  }

  return (original) => {
    const view = visibleView(original)
    const found: Array<NameFinding> = []
    const add = (start: number, end: number, certainty: Certainty | undefined): void => {
      if (certainty) found.push({ ...view.locate(start, end), kind: 'name', rule: 'name', certainty })
    }
    // In code, only a known person counts: anything else there is an identifier.
    const prose = view.text.replace(CODE_SPAN, (span) => '`'.repeat(span.length))
    const runs: Array<Array<Word>> = []
    for (const word of wordsOf(prose)) {
      const last = runs.at(-1)?.at(-1)
      const isOrdinary = !word.listed && (word.sort === 'known' || word.sort === 'english')
      if (word.end - word.start === 1) continue
      const between = last ? prose.slice(last.end, word.start) : ''
      const follows = last !== undefined && (PARTICLES.test(between) || INITIALS.test(between))
      // A family name may be any English word, but only a given name is followed by one.
      const isFamilyName = follows && word.sort === 'english' && (last.sort === 'given' || last.sort === 'person')
      if (follows && (!isOrdinary || isFamilyName)) runs.at(-1)?.push(word)
      else if (!isOrdinary) runs.push([word])
    }
    for (const run of runs) {
      const [start, end] = [run[0]?.start ?? 0, run.at(-1)?.end ?? 0]
      const certainty = judge(prose, run, start, end)
      const initials = INITIALS_BEFORE.exec(prose.slice(Math.max(0, start - 12), start))?.[0].length ?? 0
      const isAfterInitials = initials > 0 && certainty === 'unknown' && run.every(({ sort }) => sort !== 'code')
      add(start - initials, end, isAfterInitials ? 'likely' : certainty)
    }
    // A fact's line puts a handle in backticks, so that no agent takes it for an import.
    const spanned = [...view.text.matchAll(SPANNED_HANDLE)]
    for (const { 0: handle, index } of [...prose.matchAll(HANDLE), ...spanned]) {
      const name = fold(handle.slice(1))
      const isOther =
        DOC_TAG.test(handle) || isCommonKnowledge(name) || isKnown(name) || (isEnglish(name) && !ambiguous.has(name))
      if (!isOther) add(index, index + handle.length, 'likely')
    }
    if (parts.size > 0) {
      const folded = foldedView(original)
      for (const { 0: word, index } of folded.text.matchAll(/[\p{L}\p{N}]{3,60}/gu))
        if (parts.has(word))
          found.push({ ...folded.locate(index, index + word.length), kind: 'name', rule: 'name', certainty: 'sure' })
    }
    return withoutOverlaps(found)
  }
}

const withoutOverlaps = (found: Array<NameFinding>): Array<NameFinding> => {
  const kept: Array<NameFinding> = []
  for (const name of found.sort((a, b) => a.start - b.start || b.end - a.end)) {
    const last = kept.at(-1)
    if (!last || name.start >= last.end) kept.push(name)
    else if (name.certainty === 'sure') kept[kept.length - 1] = { ...last, certainty: 'sure' }
  }
  return kept
}
