import { anyOf } from '@repolore/text/internal'

// What is at stake if an agent does not know a fact. A phrase belongs here if it names harm, or a matter of taste.

const DAMAGE = anyOf(
  'data loss',
  'los(?:es?|t|ing) (?:\\w+ )?(?:data|rows|records|money|writes)',
  'corrupt\\w*',
  'wip(?:es?|ed|ing)',
  'destr(?:oy|uct)\\w*',
  'irreversibl[ey]',
  'cannot be undone',
  'silently',
  'leak\\w*',
  'security',
  'vulnerab\\w+',
  'injection',
  'deadlocks?',
  'outage',
  'crash\\w*',
  'production',
  'double[- ](?!quote)\\w+',
  'twice',
  'overwrit\\w+',
  'drops? (?:all|every|the (?:table|database))',
)
const TASTE = anyOf(
  'prefer\\w*',
  'naming',
  '(?:camel|snake|kebab|pascal|title)[-_ ]?case',
  'style',
  'readab\\w+',
  'consisten(?:t|cy)',
  'cleaner',
  'tidy',
  'alphabetical\\w*',
  'indent\\w*',
  '(?:single|double) quotes',
  'semicolons',
  'trailing commas?',
)

/** What a fact's stakes add to its rank. The gap is wider than the judge's log-odds mostly are between offered facts. */
export const stakesOf = (text: string): number => (DAMAGE.test(text) ? 1.5 : TASTE.test(text) ? -1 : 0)
