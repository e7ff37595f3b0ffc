// How much harm it does if an agent does not know a fact. A phrase belongs here if it names damage, or a matter of taste.

import { applies, oneOf, type TextRule } from '@repolore/text/internal'

const anyPhrase = (...phrases: ReadonlyArray<string>): RegExp => new RegExp(String.raw`\b${oneOf(...phrases)}\b`, 'i')

/** The first row that applies counts. The gap between their bonuses is wider than most between offered facts' log-odds. */
export const HARMS: ReadonlyArray<TextRule & { readonly bonus: number }> = [
  {
    id: 'damage',
    bonus: 1.5,
    pattern: anyPhrase(
      String.raw`data loss|los(?:es?|t|ing) (?:\w+ )?(?:data|rows|records|money|writes)`,
      String.raw`corrupt\w*|wip(?:es?|ed|ing)|destr(?:oy|uct)\w*|overwrit\w+`,
      'drops? (?:all|every|the (?:table|database))|irreversibl[ey]|cannot be undone',
      String.raw`leak\w*|security|vulnerab\w+|injection`,
      String.raw`silently|deadlocks?|outage|crash\w*|production`,
      String.raw`double[- ](?!quote)\w+|twice`,
    ),
    matches: ['A retry double-charges the card.', 'It silently loses old rows.'],
    rejects: ['Use double quotes.', 'Name tests after their file.'],
  },
  {
    id: 'taste',
    bonus: -1,
    pattern: anyPhrase(
      String.raw`prefer\w*|style|readab\w+|consisten(?:t|cy)|cleaner|tidy`,
      String.raw`naming|(?:camel|snake|kebab|pascal|title)[-_ ]?case|alphabetical\w*`,
      String.raw`indent\w*|(?:single|double) quotes|semicolons|trailing commas?`,
    ),
    matches: ['Use double quotes.', 'Columns are in snake_case.'],
    rejects: ['Run the migrations first.'],
  },
]

/** What the harm of not knowing a fact adds to its rank. */
export const harmBonusOf = (text: string): number => HARMS.find((rule) => applies(rule, text))?.bonus ?? 0
