import { anyOf, type Phrases } from '@repolore/text/internal'

/** Words for a person that mean nothing else in talk about code. */
const PLAIN_ROLES = [
  'maintainer|author|contractor|freelancer|consultant|intern|junior|senior|engineer|developer|programmer|designer',
  'tester|architect|analyst|scientist|researcher|writer|reviewer|colleague|co-?worker|teammate|hire|trainee',
  'apprentice|employee|staffer|boss|founder|co-founder|director|dba|sre|sysadmin|cto|ceo|cfo|vp|guy|woman|man|person',
].join('|')
const LEAD = String.raw`(?<=\b(?:tech|team|backend|frontend|qa|design|platform|data|mobile|infra|our|my|the) )lead`
const OF_DEV = 'server|build|mode|env|dep|branch|tool|database|container|script|stack|machine|cluster|account|config'
const DEV = `dev(?! (?:${OF_DEV}|setup|work))`
const MANAGER = '(?:release|product|project|engineering|line|his|her|their|my|our|old|new) (?:manager|owner|admin)'
const ROLE = `(?:(?:${LEAD}|${DEV}|${PLAIN_ROLES})s?|${MANAGER}|the owner|someone|somebody|one of us|staff|people)`

/** A sign that a sentence is about a particular person. */
export const PERSON: Phrases = anyOf(ROLE, 'I(?!/)', 'my', 'me', 'myself', 'who')

const CLAUSE_START = String.raw`(?:^|[,;:.] |\b(?:because|since|as|after|until|while|when|before) )`
const SOMEONE = [
  String.raw`our (?:[\w-]+ ){0,2}${ROLE}`,
  String.raw`one of (?:the|our) (?:[\w-]+ )?${ROLE}`,
  String.raw`(?:the|its) (?:[\w-]+ ){0,2}${ROLE} who`,
  String.raw`the (?:[\w-]+ )?(?:contractor|freelancer|intern|new hire|junior)`,
].join('|')
const VERB = String.raw`is|was|has|had|got|gets|went|told|will|(?:wo|ca|has|is|does)n['’]t|cannot|keeps|wrote|built|knows|\w+ed`

/** A clause whose subject is a particular person, whatever it says of them. */
export const ABOUT_SOMEONE: RegExp = new RegExp(
  String.raw`${CLAUSE_START}(?:${SOMEONE})(?:['’]s \w+)? (?:\w+ly )?(?:${VERB})\b`,
  'i',
)
