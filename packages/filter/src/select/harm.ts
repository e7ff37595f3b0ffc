// How much harm it does if an agent does not know a fact. A phrase belongs here if it names damage, or what the nearby
// code cannot show. docs/measurements.md gives the kinds of fact that agents needed.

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
    id: 'unseen-in-code',
    bonus: 1.5,
    pattern: anyPhrase(
      'deliberate(?:ly)?|intentional(?:ly)?|on purpose|by design|not a bug',
      'in sync|in lockstep|(?:also|both) (?:update|add|change)|(?:update|change|add to) both',
      'rather than|instead of|decided against',
    ),
    matches: ['The rows stay unsorted on purpose.', 'Keep the two lists in sync.', 'Queue rows rather than poll.'],
    rejects: ['Run the migrations first.', 'Both loaders are lazy.'],
  },
  {
    id: 'enforced',
    bonus: -1,
    pattern: anyPhrase(
      String.raw`(?:enforced|caught|checked|rejected) by (?:the |an? )?(?:\w*lint\w*|compiler|type \w+|formatter|tests?)`,
      "(?:compile|type|lint) errors?|(?:does not|doesn't|will not|won't|fails to) (?:compile|type-?check)",
    ),
    matches: ['Imports are sorted, which is enforced by ESLint.', 'Without the cast it does not compile.'],
    rejects: ['Nothing checks the order.'],
  },
]

/** What the harm of not knowing a fact adds to its rank. */
export const harmBonusOf = (text: string): number => HARMS.find((rule) => applies(rule, text))?.bonus ?? 0
