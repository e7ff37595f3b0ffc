// Secrets that are known by where they stand. Each pattern starts at a fixed word and bounds what it may backtrack over.
import type { TestedRule } from '../rule.ts'
import { isPassword, VALUE } from './assigned.ts'
import { isPrivateName, isReal, looksLikeCode, looksRandom } from './values.ts'

/** The longest private key, and so the most that a stream holds back. */
export const KEY_LENGTH = 20_000
/** The first line of a private key. */
export const KEY_BEGIN = /-{4,5} ?BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)? ?-{4,5}/
/** The last line of a private key. */
export const KEY_END = /-{4,5} ?END [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)? ?-{4,5}/

const WHOLE_KEY = `(?:(?!${KEY_BEGIN.source})[^]){0,${KEY_LENGTH}}?${KEY_END.source}`
const CUT_KEY = String.raw`(?:(?:\s|\\[rn]){1,20}[A-Za-z0-9+/=]{20,80}){1,200}`

const ASSIGNED = String.raw`\\?["'\x60*\]]{0,3}[ \t]{0,40}(?<operator>:=|=>|[:=](?![=:]))\*{0,2}[ \t]{0,40}`
/** Two stars at its end are Markdown's. */
const RANDOM = String.raw`(?<value>[\w+/~!@#$%^&*-][\w+/=~.!@#$%^&*-]{10,4000}[\w+/=~!@#$%^&-](?:\*(?!\*))?)`

/** What may follow the telling word of a name: `API_KEY_PROD`, `apiKeys`. These endings name something about the secret. */
const SUFFIX = String.raw`s?(?:\d|(?:[_-]|(?=prod|stag|dev|test|live|old|new|base|data|value))(?!id|name|file|path|dir|ur[il]|hash|type|ttl|len|size|ref|arn|header|prefix|version|exp|alg|endpoint|host|user|field|label|pattern|regex|min|max|policy|reset|fingerprint|sha|digest|checksum|count|mode|env\b|var|re\b|secret|token|key)[a-z\d]{1,12}){0,2}`

/** Each service has its own prefix for a signature: `X-Amz-Signature`, `temp_url_sig`, `oauth_signature`. */
const SIGNATURE_NAME = String.raw`[\w.-]{0,30}(?:sig|signature|hmac)|(?:[\w.-]{0,30}[_.-])?sign`
const SESSION_NAME = 'code|j?session_?(?:id)?|sid|jwt|ticket'

const isUuid = (value: string): boolean => /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i.test(value)
/** Letters of both cases with a digit among them. After a word for password, that is random enough. */
const isMixed = (value: string): boolean => /^(?=.*[a-z])(?=.*[A-Z])(?=.*\d[A-Za-z])[A-Za-z\d]+$/.test(value)

/** Rules for private keys, URLs, headers, assignments and prose. */
export const PLACE_RULES: ReadonlyArray<TestedRule> = [
  {
    id: 'private-key',
    kind: 'secret',
    gate: /PRIVATE KEY/,
    pattern: new RegExp(`${KEY_BEGIN.source}(?:${WHOLE_KEY}|${CUT_KEY})`),
    matches: [
      '-----BEGIN RSA PRIVATE KEY-----\n{a64}\n{a64}\n-----END RSA PRIVATE KEY-----',
      '"-----BEGIN PRIVATE KEY-----\\n{a64}\\n-----END PRIVATE KEY-----\\n"',
      '-----BEGIN OPENSSH PRIVATE KEY-----\r\n{a70}\r\n{a70}',
    ],
    rejects: [
      '-----BEGIN PUBLIC KEY-----\n{a64}\n-----END PUBLIC KEY-----',
      'It opens with -----BEGIN PRIVATE KEY-----.',
    ],
  },
  {
    id: 'url-token',
    kind: 'secret',
    keywords: ['://'],
    pattern: /:\/\/(?<value>[\w-]{20,200})(?::[\w-]{0,13})?@/,
    accept: looksRandom,
    matches: ['https://{h40}@git.example.test/app.git', 'https://{h40}:@localhost/v1'],
    rejects: ['ssh://continuous-integration@localhost/app.git'],
  },
  {
    id: 'url-parameter',
    kind: 'secret',
    keywords: ['sig=', 'sign=', 'signature=', 'hmac=', 'code=', 'session', 'sid=', 'jwt=', 'ticket='],
    pattern: new RegExp(
      String.raw`[?&;~](?:${SIGNATURE_NAME}|${SESSION_NAME})=(?<value>[\w%+/=~.:-]{15,}[\w=~-])`,
      'i',
    ),
    accept: looksRandom,
    matches: [
      'https://files.example.test/a?sv=2024&sig={a43}%3D',
      '/a.csv?temp_url_sig={h40}&temp_url_expires=1',
      '/a?oauthSignature={a27}',
      '/a?exp=1&hmac={h64}',
    ],
    rejects: ['/errors?code=payment_method_declined', '/a?design={h32}', '/a?signature=HMAC-SHA256-RSA-2048'],
  },
  {
    id: 'authorization-header',
    kind: 'secret',
    keywords: ['authorization'],
    pattern:
      /authorization["'\]]{0,2}[ \t]{0,4}[:=,][ \t]{0,4}["'`]?(?:[a-z-]{3,12} )?(?<value>[\w+/=~.:|-]{7,}[\w=])/i,
    accept: (value, { 0: match }) => looksRandom(value) || (/basic /i.test(match) && /[A-Z\d=]/.test(value.slice(1))),
    matches: ['Authorization: Bearer {h48}', '"authorization": "Basic {a22}=="', 'Authorization: {a32}'],
    rejects: ['Authorization: Bearer $TOKEN', 'authorization: requireAdministrator'],
  },
  {
    id: 'password-assignment',
    kind: 'secret',
    keywords: ['pass', 'pwd', '_pw'],
    pattern: new RegExp(
      String.raw`(?:pass(?:word|wd|phrase|code)|(?<=[_.-])pass|(?<=[_;.-])pwd|(?<=_)pw)(?:[_-]?\d|_(?:prod|production|staging|dev|test|live|old|new|admin|root))?${ASSIGNED}${VALUE}`,
      'i',
    ),
    accept: isPassword,
    matches: ['DB_PASSWORD={a9}!{a6}', '"password": "{a6} {a6}"', 'Server=db;Pwd={a7}1{a6};', 'password: {a7}1{a6}'],
    rejects: [
      'password: z.string()',
      'password = input',
      'Password: required',
      'password=os.environ["PW"]',
      'first pass: 1200',
      'password: SecretStr',
      'login(password: string): void',
      "'password' => 'required|min:8'",
      'password = (sensitive value)',
    ],
  },
  {
    id: 'secret-assignment',
    kind: 'secret',
    keywords: ['secret', 'token', 'key', 'auth', 'credential', 'salt', '_pat', 'pat='],
    pattern: new RegExp(
      String.raw`(?:secret|token|key|auth|credential|salt|(?<![a-z])pat)${SUFFIX}${ASSIGNED}\[?${VALUE}`,
      'i',
    ),
    accept: (value, match) => {
      if (/^SECRET(?:_(?:BASE|DATA|VALUE|PROD))?=/.test(match[0])) return isPassword(value, match)
      if (value.length < 12) return false
      const isCode = match.groups?.value !== undefined && (value.startsWith('(') || looksLikeCode(value))
      return (
        isPrivateName(match) &&
        !isCode &&
        !/\s|^(?:Linux|macOS|Windows)-|^(?:ctrl|cmd|alt|shift)\+|\?\./i.test(value) &&
        looksRandom(value)
      )
    },
    matches: [
      'aws_secret_access_key = {a20}/{a19}',
      'X-Api-Key: {h32}',
      '?access_token={a24}&page=2',
      'JWT_SECRET={a9}',
      'API_KEY_PROD={a36}',
      'GITLAB_PAT={a36}',
    ],
    rejects: [
      'apiKey: process.env.API_KEY',
      'cache_key={h32}',
      'API_KEY_ID={h32}',
      'token: getAccessToken()',
      'let token = std::env::var("TOKEN")?;',
      'JWT_SECRET=REPLACE_ME',
      'key: "settings.profile.title"',
    ],
  },
  {
    id: 'secret-argument',
    kind: 'secret',
    keywords: ['pass ', 'password ', 'token ', 'secret ', '_key ', 'auth ', 'pw '],
    pattern: new RegExp(String.raw`(?:(?<!by)pass(?:word)?|token|secret|_key|auth|\bpw) ["']?${RANDOM}(?![\w(])`, 'i'),
    accept: (value, match) =>
      isPrivateName(match) &&
      !/=\w/.test(value) &&
      !looksLikeCode(value) &&
      (looksRandom(value) || (/^p/i.test(match[0]) && isMixed(value))),
    matches: ['aws configure set aws_secret_access_key {a40}', 'requirepass {a40}', 'storePassword "{a7}1{a6}"'],
    rejects: ['cache_key {h32}', 'gh auth refresh-everything', 'the token getAccessTokenSilently'],
  },
  {
    id: 'secret-beside-name',
    kind: 'secret',
    keywords: ['secret', 'token', 'key', 'password', 'auth'],
    // A name and its value as a pair, a default or a typed constant.
    pattern:
      /(?:(?:secret|token|key|password)["'\]]{0,2}(?:,? ?value ?[:=]|,| --body| ?(?:\|\||\?\?)|\)? or|: ?[&\w<>[\]]{1,20} ?=)|auth ?= ?\w{0,20}\(["'][^"'\n]{1,60}["'],) ?["'](?<value>[^\s"']{12,4000})["']/i,
    accept: (value, match) => isPrivateName(match) && looksRandom(value),
    matches: [
      '{ name: API_TOKEN, value: "{a32}" }',
      "define('DB_PASSWORD', '{a9}#{a6}')",
      "process.env.SESSION_SECRET || '{a32}'",
      'const SIGNING_KEY: &str = "{h64}";',
      'get(url, auth=("admin", "{a16}"))',
    ],
    rejects: ["t('key', 'settings.profile.title')", "env.TOKEN ?? 'your-token-here'"],
  },
  {
    id: 'xml-secret',
    kind: 'secret',
    keywords: ['</'],
    pattern: /<[\w-]{0,20}(?:password|secret|token|api-?key)>(?<value>[^<\n]{4,4000})<\//i,
    accept: isReal,
    matches: ['<password>{a12}</password>'],
    rejects: ['<password>$PASSWORD</password>'],
  },
  {
    id: 'secret-in-prose',
    kind: 'secret',
    keywords: ['key', 'token', 'secret', 'pass', 'credential', 'bearer', 'pat ', 'senha', 'contraseña', 'wachtwoord'],
    pattern: new RegExp(
      String.raw`\b(?:keys?|tokens?|secret|passwor[dt]|passphrase|credentials?|bearer|pat|senha|contraseña|mot de passe|wachtwoord)\b(?=(?<between>(?:[ \t:,(]{1,3}[\w'À-ÿ-]{1,15}){0,6}?)[ \t:,=(*"'\x60]{1,6}${RANDOM}(?![\w(]|::))`,
      'i',
    ),
    accept: (value, match) => {
      const between = match.groups?.between ?? ''
      const isOtherId = /\b(?:commit|sha|hash|digest|checksum|revision|id|fingerprint|job|request|build)\b/i.test(
        between,
      )
      const isDistant =
        /\w/.test(between) && (isUuid(value) || /^[\da-f]{40}$/.test(value)) && !/\b(?:is|was|to|now)$/.test(between)
      return (
        isPrivateName(match) &&
        !isOtherId &&
        !isDistant &&
        !value.includes('=.') &&
        !/=\w|^(?:Linux|macOS|Windows)-/.test(value) &&
        looksRandom(value)
      )
    },
    matches: [
      'the API key `{h48}`',
      'Created a key for the staging box (`{h48}`)',
      'The password is {a9}!{a6}.',
      'My PAT is {l52}',
      'Das Passwort für die Datenbank lautet {a16}',
    ],
    rejects: [
      'Fixed the token refresh in commit {h40}',
      'the key `customerAccountIdentifier`',
      'idempotency key {h32}',
      'a token, text, replyToMessageId',
    ],
  },
]
