// Secrets that a sentence tells. Each rule looks at every word of a line that has a cue, and asks two things: what the
// word looks like, and what the sentence says before it. The plainer the word, the more the sentence must say.
import type { TestedRule } from '../rule.ts'
import { hasDigitAndSign, hasNumberAmongWords, isJoinedWords, isMadeUp, isPasswordLike } from './passwords.ts'
import { isLocation, isPrivateName, isReal, looksLikeCode, looksRandom } from './values.ts'

/** How many characters a cue reaches. */
const REACH = 160

/** Latin, Greek and Cyrillic. Plain ranges compile and run several times as fast as a Unicode property. */
const LETTERS = String.raw`A-Za-z\u00c0-\u024f\u0370-\u052f`
const EDGE = String.raw`[${LETTERS}\d!@#$%^&+~]`
const INSIDE = String.raw`[${LETTERS}\d!@#$%^&*+~?._-]`
const WORD_START = String.raw`(?<!${EDGE}|\w[*?._-])`
/** A word without the quotes, the emphasis and the punctuation around it. */
const WORD = String.raw`${EDGE}${INSIDE}{2,198}${EDGE}(?!${EDGE}|[(/\\]|::|=\S|[*?._-]\w)`
/** Most words are letters alone. This passes over them quickly. */
const HAS_MORE_THAN_LETTERS = String.raw`(?=[${LETTERS}]{0,40}(?:[\d!@#$%^&+~]|[*?._-]\w|[a-z][A-Z]))`
const UNUSUAL_WORD = new RegExp(`${WORD_START}${HAS_MORE_THAN_LETTERS}${WORD}`)

/** The sentence up to a match, without Markdown's marks and quotes, and with single spaces. */
const sentenceBefore = ({ input, index }: RegExpExecArray): string => {
  const sentences = input.slice(Math.max(0, index - REACH), index).split(/\n|[.?!] +(?=[A-Z])|","/)
  return (sentences.at(-1) ?? '').replace(/[`*"'“”‘’]|\[secret[-\d]*\]/g, '').replace(/\s+/g, ' ')
}

const sentenceAfter = ({ input, index, 0: word }: RegExpExecArray): string =>
  input.slice(index + word.length, index + word.length + 60).replace(/[`*"'”’]/g, '')

/** What says which secret is meant: "for the staging database", "that ops set", "(shared)". */
const WHICH = String.raw`(?:,? (?:\(|(?:for|of|to|on|in|at|from|that|which|we|you|they|I|used)\b)[^;]{0,120}?)?`
const IS = `(?:is|was|are|remains|stays|becomes|became|reads|(?:must|should|will|to) be)`
const CHANGED_TO = `(?:(?:is|was|has been|got|gets) )?(?:(?:changed|reset|set|rotated|updated|defaults) (?:back )?to)`
const ADVERB = '(?: (?:now|still|just|always|currently|simply|literally|actually))?'
/** "if it asks for the password, enter X", "it needs a password, and ours is X". */
const NEXT_CLAUSE = '[,;] (?:and |so |then )?(?:enter|type|use|paste|(?:it|which|ours|mine) is)'
/** What hands over to the value: "is", "was reset to", a colon, a dash or an arrow. */
const HANDOVER = `(?: (?:${IS}|${CHANGED_TO})${ADVERB}:?|${NEXT_CLAUSE}| ?(?:[:=—–→]|->| -)) ?`

/** Matches a sentence that names a secret and ends by handing over to its value, or to what leads it. */
const announcing = (name: string, lead = ''): RegExp => new RegExp(`${name}${WHICH}${HANDOVER}${lead}$`, 'i')

const PASSWORD = String.raw`(?<![a-z]|no-)(?:pass(?:words?|wd|[ -]?phrase|code)|pwd?)(?![\w-])`
const NAMES_PASSWORD = new RegExp(PASSWORD, 'i')
const ANNOUNCES_PASSWORD = announcing(PASSWORD)
/** "with the password X", "user qa, pass X", "reset the password to X". */
const ENDS_IN_PASSWORD = new RegExp(String.raw`(?:${PASSWORD}(?: (?:to|as|of))?|[,/] pass:?) \(?$`, 'i')
const USES_PASSWORD = /\b(?:with|using|use|enter|type)(?: the)? pass(?:word|phrase) $/i
/** "X is the admin password", "use X as the passphrase". */
const CALLED_PASSWORD = new RegExp(
  String.raw`^\)? (?:is|as|for) (?:the|its|your|our|a)(?: [\w-]+){0,3} ${PASSWORD}`,
  'i',
)

const isToldPassword = (word: string, match: RegExpExecArray): boolean => {
  const isPlainer = !hasDigitAndSign(word)
  if (isPlainer && !isPasswordLike(word) && !/^\d{6,}$/.test(word)) return false
  const before = sentenceBefore(match)
  if (ANNOUNCES_PASSWORD.test(before) || USES_PASSWORD.test(before)) return true
  // "the password reset-link-expiry setting" has a passphrase's shape, so here one needs a word more.
  if (ENDS_IN_PASSWORD.test(before)) return isMadeUp(word) || looksRandom(word) || isJoinedWords(word, 4)
  if (CALLED_PASSWORD.test(sentenceAfter(match)))
    return !isPlainer || looksRandom(word) || /\d\d/.test(word) || isJoinedWords(word, 4)
  return !isPlainer && NAMES_PASSWORD.test(before)
}

const LOGIN = String.raw`\b(?:(?:log|sign)(?:s|ged|ging|ed|ing)?[ -]?(?:in(?:to|s)?|on)|authenticates?|cred(?:ential)?s?|accounts?|user(?:name)?|admin|basic auth)\b`
const USER = String.raw`[\w.@+\\[\]-]{2,60}`
const NAMES_LOGIN = new RegExp(LOGIN, 'i')
/** "log in to the shop as qa with X". */
const LOGS_IN_AS = new RegExp(
  String.raw`(?:${LOGIN}|\bconnects?\b|\bssh\b).*\bas (?:user )?${USER},? (?:with|using|/) $`,
  'i',
)
/** "creds: qa / X", "sign in with qa:X", "the login is qa and X". */
const ENDS_IN_USER = new RegExp(`${LOGIN}[^/]{0,60}?[ (:]${USER}(?<joint> / |[/:]| and )$`, 'i')

/** "the credentials for staging are qa / X". */
const CALLED_LOGIN = announcing(String.raw`\b(?:cred(?:ential)?s|log-?in|basic auth)`, String.raw`\S+ ?[/:] ?`)

const isLoginPassword = (word: string, match: RegExpExecArray): boolean => {
  if (!isPasswordLike(word)) return false
  const before = sentenceBefore(match)
  if (hasDigitAndSign(word)) return NAMES_LOGIN.test(before)
  if (LOGS_IN_AS.test(before)) return true
  if (/ with $/.test(before) && /^ as \w/.test(sentenceAfter(match)))
    return NAMES_LOGIN.test(before) && /\d\d/.test(word)
  const joint = ENDS_IN_USER.exec(before)?.groups?.joint
  if (joint === undefined) return false
  // A slash also joins folders and alternatives, so the word needs more than a digit somewhere.
  if (/^[A-Za-z][a-z]{3,}\d{2,4}$/.test(word)) return true
  const isCalledLogin = CALLED_LOGIN.test(before)
  if (joint === ' / ') return isCalledLogin || looksRandom(word)
  return isCalledLogin && (looksRandom(word) || (joint === ':' && isMadeUp(word)))
}

const BASE64 = String.raw`(?<![\w+/.-])[A-Za-z\d][A-Za-z\d+/]{19,400}={0,2}(?![\w+/=(-]|\.\w|::)`
const ANNOUNCES_KEY = announcing(String.raw`\b(?:key|token|secret)\b`)
/** A bare "key" is as often a map's, and a bare "secret" the name of one in a vault. */
const KEY_PURPOSE =
  'api|signing|encryption|recovery|master|shared|webhook|jwt|session|unlock|admin|wi-?fi|secret|licen[cs]e'
const ANNOUNCES_PRIVATE_KEY = announcing(String.raw`\b(?:${KEY_PURPOSE}) (?:key|token|secret)\b`)
const ENDS_IN_KEY = /\b(?:key|token|secret) \(?$/i
const NAMES_OTHER_ID = /\b(?:commit|sha|hash|digest|checksum|revision|id|fingerprint|name|prefix)\b/i

const isToldKey = (word: string, match: RegExpExecArray): boolean => {
  const isUnusual = hasDigitAndSign(word) || (looksRandom(word) && !looksLikeCode(word))
  if (!isUnusual && !isJoinedWords(word, 4) && !/^[A-Za-z][a-z]{3,}\d{2,4}$/.test(word)) return false
  const before = sentenceBefore(match)
  const announcement = (isUnusual ? ANNOUNCES_KEY : ANNOUNCES_PRIVATE_KEY).exec(before)
  const cue = announcement ?? (hasDigitAndSign(word) ? ENDS_IN_KEY.exec(before) : null)
  return cue !== null && isPrivateName(cue) && !NAMES_OTHER_ID.test(cue[0]) && !/^(?:Linux|macOS|Windows)-/.test(word)
}

const ANNOUNCES_PIN = announcing(String.raw`\b(?:pin(?: code)?|passcode|(?:door|alarm|unlock) code)\b`)

const isToldPin = (_: string, match: RegExpExecArray): boolean => {
  const announcement = ANNOUNCES_PIN.exec(sentenceBefore(match))?.[0]
  // Only capitals tell a PIN from the pin of a version or of a board.
  return announcement !== undefined && !/^[Pp]in(?! code)/.test(announcement)
}

/** Rules for passwords, log-ins, keys and PINs in prose. */
export const SENTENCE_RULES: ReadonlyArray<TestedRule> = [
  {
    id: 'password-in-prose',
    kind: 'secret',
    keywords: ['passw', 'passphrase', 'pass phrase', 'pass-phrase', 'passcode', ', pass', '/ pass', 'pw'],
    pattern: UNUSUAL_WORD,
    accept: isToldPassword,
    matches: [
      'The password is hunter{d4}.',
      'reset the password to `Autumn{d4}!`',
      'the pw is now hunter{d2}',
      'The password for the staging database is Tr0ub-{a4}!',
      'The password that ops set for `ledger_ro` last week is **Autumn{d4}**',
      'The password prompt comes twice, so type Autumn{d4}! both times',
      'The backup passphrase is copper-walrus-mango-{d2}',
      'Use Autumn{d4} as the admin password',
      'user `qa`, pass `hunter{d4}`',
    ],
    rejects: [
      'The password is hashed',
      'password to argon2id',
      'The password for each user is hashed',
      'the password of a device is 128bit',
      'The password is end-to-end encrypted',
      'The password field is `login-form-input`',
      'Passwords are hashed by bcrypt@5 since PR#1204',
      'The password is in `ledger-staging-vault`',
    ],
  },
  {
    id: 'announced-password',
    kind: 'secret',
    keywords: ['passw', 'passphrase', 'passcode', 'pw '],
    // After "the password is", a value may hold any sign, and runs to the next space.
    pattern: /(?<= (?:is|was|to|now|still):? ["'`*]{0,3})[^\s"'`*][^\s"'`]{4,100}[^\s"'`*.,;:]/,
    accept: (value, match) => hasNumberAmongWords(value) && ANNOUNCES_PASSWORD.test(sentenceBefore(match)),
    matches: ['The admin password is Winter/{d4}!', 'The password is winter_{d4}_x', 'the pw is summer@{d2}'],
    rejects: ['The password is base64-encoded', 'The password is 12-character', 'The password is `DB_PASSWORD_2026`'],
  },
  {
    id: 'quoted-password',
    kind: 'secret',
    keywords: ['passw', 'passphrase', 'passcode'],
    // Quotes say where a password of plain words ends.
    pattern: /(?<=(?:^|[ (*])["'`“])\p{L}[\p{L} -]{3,80}\p{L}(?=["'`”](?![\w-]))/u,
    accept: (value, match) => {
      const isPlainWord = /^\p{L}\p{Ll}+$/u.test(value) && isReal(value) && !isLocation(value)
      if (!isPlainWord && !isJoinedWords(value)) return false
      const before = sentenceBefore(match)
      if (isPlainWord) return /\bpass(?:word|phrase) is(?: now| still)? $/i.test(before)
      return ANNOUNCES_PASSWORD.test(before) || USES_PASSWORD.test(before)
    },
    matches: ['The passphrase for the vault is "copper walrus mango"', 'the password is `walrus`'],
    rejects: ['the password is `required`', 'The password error is "too few characters"'],
  },
  {
    id: 'login-pair',
    kind: 'secret',
    keywords: [
      ...['login', 'logon', 'log in', 'log-in', 'log on', 'logs in', 'logged in', 'logging in'],
      ...['signin', 'sign in', 'sign-in', 'signs in', 'signed in'],
      ...['authenticate', 'cred', 'account', 'user ', 'user:', 'username', 'admin', 'basic auth', 'connect', 'ssh '],
    ],
    gate: /[!@#$%^&]| \/ | as |[\w`][/:]`?\w| and /,
    pattern: UNUSUAL_WORD,
    accept: isLoginPassword,
    matches: [
      'the staging login admin / Winter{d4}!',
      'sign in with qa:hunter{d3}',
      'log in to the staging shop as qa-admin with Winter{d4}!x',
      'Log in as `qa` using `copper-walrus-mango-{d2}`',
      'creds: qa / {a12}',
      'the test account (**qa**, Winter{d4}#x)',
    ],
    rejects: [
      'the login page / OAuth2 flow',
      'credentials in deploy/secrets2',
      'log in as admin with two-factor codes',
      'Login broke in next-auth@5 and is fixed by acme#1204',
    ],
  },
  {
    id: 'key-in-sentence',
    kind: 'secret',
    keywords: ['key ', 'key,', 'key*', 'token ', 'token,', 'token*', 'secret ', 'secret,', 'secret*'],
    pattern: new RegExp(`${BASE64}|${UNUSUAL_WORD.source}`),
    accept: isToldKey,
    matches: [
      'The key that the nightly `export_rows` job sends to the billing sandbox is {a24}',
      'The webhook secret is Autumn{d4}!',
      'The recovery key is copper-walrus-mango-{d2}',
    ],
    rejects: [
      'The cache key for the list of all open orders in a shop is {h32}',
      'The key is user-profile-page-title',
      'The signing key is ecdsa-sha2-nistp256',
    ],
  },
  {
    id: 'pin-in-sentence',
    kind: 'secret',
    keywords: ['pin ', 'pin,', 'pin*', 'passcode', ' code'],
    gate: /\d{4}/,
    pattern: /(?<![\w.-])\d{4,10}(?![\w-]|\.\d)/,
    accept: isToldPin,
    matches: ['The PIN for the tablet at the front desk of the shop is **{d4}**'],
    rejects: ['The PIN pad was replaced in 2026', 'the pin for the compiler is 2024'],
  },
]
