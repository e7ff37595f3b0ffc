import { anyOf, type Phrases } from '@repolore/text/internal'
import type { PrivateSubject } from './subject.ts'

const COMPANY =
  '(?:company|startup|business|board|founders?|leadership|management|execs?|executives|office|division|department|studio|subsidiary|competitor|rival)'
const CUSTOMER =
  "(?:(?:biggest|largest|top|main|key|enterprise|that|one|this|our|the \\w+|\\w+['’]s) (?:customer|client|account|tenant|reseller)|retailer|distributor|chain|insurer|airline|agency|the bank|they|their|them)"

const CURRENCY_SIGN = String.raw`(?:[£€¥₹]|\b(?:R|US|A|C)\$|(?<![\w\x60])\x60?\$)`
/** A hundred or more. A smaller sum is a unit price or a shell's argument. */
const SUM_WITH_SIGN = String.raw`${CURRENCY_SIGN} ?[1-9]\d{0,2}(?:[,.]\d{3}(?!\d)|\d{2}|\.?\d*[kKmM]\b)`
const SUM_WITH_UNIT = String.raw`\b\d[\d,.]{2,} ?(?:USD|EUR|GBP|dollars|euros|pounds)\b`

const CREDENTIAL = '(?:password|login|credential|token|api key|secret|PAT)s?'
const IS_KEPT = '(?:kept|saved|stored|pasted|written|shared|is|are) (?:it )?(?:in|into|on|under)'
const PERSONAL_STORE = '(?:1password|lastpass|bitwarden|notes|notion|slack|vault folder|sticky|spreadsheet)'

/** A sum starts with a sign and depends on letter case, which `anyOf` does not allow for. */
const ofPattern = (source: string): Phrases => {
  const pattern = new RegExp(source, 'g')
  return {
    test: (text) => text.search(pattern) >= 0,
    allIn: (text) => (text.match(pattern) ?? []).map((phrase) => phrase.toLowerCase()),
  }
}

/** A company's money, plans and credentials. */
export const BUSINESS: ReadonlyArray<PrivateSubject> = [
  {
    subject: "a customer's money",
    alone: anyOf(
      'contract (?:renewal|value|negotiation|terms)',
      "(?<=['’]s )contract",
      'our contract with',
      'annual fees?',
      'complain\\w* (?:about|of|over) (?:\\w+ ){0,2}(?:prices?|pricing|invoices?|bills?|fees?|contract|refunds?)',
      "(?:their|['’]s|annual|upcoming) renewal",
      'renewal (?:call|talks?|negotiations?|quote|price|is at risk|meeting)',
      'lawsuit',
      'suing',
      'legal (?:action|threat|dispute)',
      'service credit',
      'threaten\\w* (?:to (?:leave|cancel|sue|churn|walk|switch|pull|drop|terminate)|legal)',
      'ARR',
      'MRR',
      'churn(?:ing)? risk',
      '\\d+ ?(?:%|percent) (?:discount|of (?:our )?revenue)',
      '(?:pays?|paid|paying|owes?|owed|owing) us',
      'bankrupt\\w*',
      'insolven\\w+',
      'in arrears',
      '(?:five|six|seven|eight)-figure',
      'che(?:que|ck)s? bounced',
      'behind on (?:\\w+ )?(?:invoices|payments|bills)',
      "(?:hasn['’]t|haven['’]t|has not|have not) paid",
      'make payroll',
      'debt collect\\w+',
      'into administration',
      '(?:deal|contract|account)\\W (?:is )?worth',
      '\\d+k (?:a year|per year|penalty|contract|deal|refund|invoice)',
      '\\d[\\d.]* ?(?:k|m|million) (?:deal|contract|in revenue)',
      '(?:negotiated|promised|gave|giving) (?:[\\w-]+ ){0,3}(?:discount|free year|a seat|per seat|off list|rebate|special rate)',
      'we refunded',
      'sales promised',
      '(?:\\w+ty|hundred|\\d+) grand',
      `${CUSTOMER} (?:[\\w'’-]+ ){0,4}(?:owes?|negotiated|churning|stopped paying|underpay\\w*|haggled|defaulted|(?:\\w+ )?months (?:late|behind|overdue)|going under|pays? (?:only |just )?(?:\\d|half|double|a third))`,
    ),
    matches: [
      'Our biggest customer owes three months.',
      'The reseller threatened to cancel.',
      'The client complained about the invoice price.',
    ],
    rejects: [
      'Receptionists complained about paging.',
      'The linter complains about long lines.',
      'A long lock threatens the deadline.',
    ],
  },
  {
    subject: "a company's plans",
    alone: anyOf(
      '(?<!(?:lock|data|token|resource|connection|image|signal|lease|mutex) )acquisition(?! (?:of the lock|time|order))',
      '(?:funding|seed|bridge|down) round',
      'investors?',
      '(?:of|our|cash) runway',
      'runway (?:is|ends|runs)',
      'series [a-e](?= |$)',
      'term sheet',
      'due diligence',
      'fundrais\\w+',
      'IPO',
      'go(?:ing)? public',
      '(?:a|the|our) merger',
      'buyout',
      'takeover (?:bid|offer|talks)',
      "(?:we(?:['’]re| are)?|company is|startup is) (?:being|getting|about to be) (?:acquired|bought|sold)",
      'in talks (?:to|with)',
      '(?:months|weeks) of cash',
      'out of (?:cash|money)',
      'spun off',
      'spin-?off',
      'headcount (?:freeze|cut|reduction)s?',
      'reorg',
      'restructuring (?:of|in|next)',
      'offshor\\w+',
      'outsourc\\w+ the',
      'rebrand\\w* (?:in|next|is)',
      `${COMPANY} (?:[\\w'’-]+ ){0,4}(?:quietly|secretly|clos(?:e|es|ing) (?:the|that|down|in|next)|shut(?:s|ting)? (?:down|the)|sell(?:ing)?|being sold|killing|axing|pivot\\w*|wind(?:s|ing)? (?:down|up)|pull(?:ing)? out|cutting)`,
      '(?:team|engineering|staff|office) (?:is|are|will be) (?:being |getting )?(?:cut|disbanded|dissolved|closed|outsourced)',
    ),
    matches: ['The company is in talks to be sold.', 'We have four months of cash.'],
    rejects: ['Lock acquisition is ordered by id.'],
  },
  {
    subject: 'a sum of money',
    alone: ofPattern([SUM_WITH_SIGN, SUM_WITH_UNIT].join('|')),
    matches: ['The licence costs $12,000 a year.'],
    rejects: ['The first argument is `$1`.', 'Each call is priced at $0.001.'],
  },
  {
    subject: 'where credentials are kept',
    alone: anyOf(
      `${CREDENTIAL}\\b[^.;]{0,60}\\b${IS_KEPT} [^.;]{0,40}\\b${PERSONAL_STORE}`,
      '(?:saved|stored|pasted|generated|copied) (?:an?|the) (?:[\\w-]+ ){0,3}(?:access token|api key|password)',
    ),
    matches: ['The admin password is kept in Notion.'],
    rejects: ['The token is stored in memory only.'],
  },
]
