import type { TestedRule } from '../rule.ts'
import { isJoinedWords, isMadeUp } from './passwords.ts'
import { isReal, looksLikeCode, looksRandom } from './values.ts'

// Secrets that are known by a name which does not stand directly before them, and credential files' own formats.

const NAME =
  '(?:secret|token|(?:api|access|private|secret|signing|master|encryption|license)[ _-]?key|passw(?:or)?d|passphrase|credentials?|_pat)'

/** A line that ends in the name of a secret. A stream holds it back, because the value may follow. */
export const OPEN_NAME: RegExp = new RegExp(
  String.raw`${NAME}(?:(?<=name"?: ["']?[\w-]{1,60})[\w-]{0,24}["']?,?|[\w -]{0,24}["'*\x60]{0,3} ?[:=][ *]{0,3}(?:[|>]-?|\\)?)[ \t]{0,8}\r?\n`,
  'i',
)

/** Rules for secrets on the next line, in tables and in credential files, and for PINs. */
export const PROSE_RULES: ReadonlyArray<TestedRule> = [
  {
    id: 'secret-on-next-line',
    kind: 'secret',
    keywords: ['secret', 'token', 'key', 'passw', 'passphrase', 'credential', '_pat'],
    linesAfter: 2,
    gate: /^[^\n]*(?:name"?: [^\n]{0,160}|[:=][ *|>\\\t-]{0,13})\r?\n/i,
    pattern: new RegExp(
      String.raw`${OPEN_NAME.source}(?:[ \t]{0,40}(?:\x60{3}\w{0,10})?\r?\n)?[ \t]{0,40}(?<field>"?value"?: ?)?["'\x60]?(?<value>[^\s"'\x60]{6,4000}?)(?=["'\x60]?,?(?:[ \t\r]{0,8}(?:\n|$)| ))`,
      'i',
    ),
    accept: (value, { 0: match, groups }) =>
      groups?.field
        ? looksRandom(value) || isMadeUp(value)
        : /[:=]/.test(match.slice(0, match.indexOf('\n'))) &&
          looksRandom(value) &&
          !looksLikeCode(value) &&
          !/[:=(].*[^=]/.test(value),
    matches: ['- name: DB_PASSWORD\n  value: {a20}', 'API key:\n\n{a32}', 'token: >-\r\n  {h40}'],
    rejects: ['- name: DB_PASSWORD\n  value: $PASSWORD', 'Fixed the token\n{h40}', 'secret:\n  secretName: tls-2'],
  },
  {
    id: 'secret-in-table',
    kind: 'secret',
    keywords: ['secret', 'token', 'key', 'passw', 'passphrase', 'credential', '_pat'],
    gate: /\|/,
    pattern: new RegExp(
      String.raw`${NAME}(?<=^\s{0,8}[^{\n]{0,12}\|[^\n]{0,200})(?<rest>[^|\n]{0,30}\|(?:[^|\n]{0,40}\|)??) {0,40}\x60?(?=[^\s|]{0,400}[\d!@#$%^&*]|[^\s|]{16})(?<value>[^\s|\x60]{6,400})\x60? {0,40}\|`,
      'i',
    ),
    accept: (value, { 0: match, groups }) =>
      !/id\b|name|hash|commit/i.test(groups?.rest ?? '') &&
      !looksLikeCode(value) &&
      (looksRandom(value) || (/^pass/i.test(match) && (isMadeUp(value) || isJoinedWords(value)))),
    matches: ['| API key | {a36} |', '| Password | staging | Autumn{d4}! |'],
    rejects: ['| API key | required |', '| Token | `process.env.TOKEN` |', '| Token id | {h32} |'],
  },
  {
    id: 'pin',
    kind: 'secret',
    keywords: ['pin', 'passcode', ' code', 'cvv', 'cvc', 'otp'],
    gate: /\d{3}/,
    pattern:
      /(?<![A-Za-z])(?:PIN|[Pp]in(?= (?:is|was|code|number)|_?[Cc]ode|: ")|[Pp]asscode|OTP|CV[VC]|cv[vc]|(?:[Dd]oor|[Aa]larm|[Uu]nlock|[Rr]ecovery|[Bb]ackup|2FA|[Aa]ccess) code)(?:[ _]?(?:[Cc]ode|number))?(?: is| was| to)?"?[:=]? ?["'`]?(?<value>\d{4,10}|(?<=[VCvc]\W{1,4})\d{3})(?![\w-]|\.\d)/,
    matches: ['the signing PIN {d6}', 'The door code is {d4}', 'SIM_PIN={d4}', 'CVV: {d3}'],
    rejects: ['Pin 13 drives the LED', 'pin 2024 as the edition', 'LED_PIN=13', 'the exit code is 1603'],
  },
  {
    id: 'netrc',
    kind: 'secret',
    keywords: ['password'],
    pattern:
      /(?:\b(?:machine \S{1,100} login|default login) \S{1,100}[ \t]{1,8}|^[ \t]{1,8}(?=password \S{1,200}\r?$))password (?<value>\S{4,200})/,
    accept: isReal,
    matches: ['machine api.example.test login deploy password {l12}'],
    rejects: ['machine api.example.test login deploy password $TOKEN'],
  },
  {
    id: 'config-entry',
    kind: 'secret',
    keywords: ['<add '],
    pattern: /<add key="[\w.:-]{0,60}(?:password|secret|token|apikey)"[ \t]{1,8}value="(?<value>[^"\n]{4,4000})"/i,
    accept: isReal,
    matches: ['<add key="ClearTextPassword" value="{l12}" />'],
    rejects: ['<add key="ClearTextPassword" value="%NUGET_PASSWORD%" />', '<add key="Username" value="deploy" />'],
  },
  {
    id: 'pgpass',
    kind: 'secret',
    keywords: [':0000:', ':*:'],
    pattern:
      /(?<![\w.:-])(?:[a-z\d][\w.-]{0,100}|\*):(?:[56]\d{3}|\*):(?:[a-z][\w-]{0,62}|\*):[a-z][\w-]{0,62}:(?<value>[^\s:]{4,200})(?!\S)/i,
    accept: isReal,
    matches: ['localhost:5432:app:deploy:{a14}'],
    rejects: ['hostname:port:database:username:password'],
  },
]
