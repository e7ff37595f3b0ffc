// Passwords in URLs and in database drivers' connection strings. People paste them unescaped, so any sign may be in one.
import type { TestedRule } from '../rule.ts'
import { hasDigitAndSign, isMadeUp, isPasswordLike } from './passwords.ts'
import { isReal, looksRandom } from './values.ts'

/** JSON may escape a slash. */
const SCHEME_END = String.raw`:\\?/\\?/`
/** A cloud registry's token may stand for the password, hence the length. It stops short of the next URL. */
const PASSWORD = String.raw`(?<value>(?:(?!${SCHEME_END})[^\s"'\x60]){1,4000}?)`
/** The `@` before the host, which may be empty or a template. It is the last one before the path. */
const LAST_AT = String.raw`@(?![^\s"'\x60/?]{0,200}@|[/?][^\s"'\x60:]{0,200}@)`
/** The rest of an IPv6 host, or an image's tag before its digest. */
const NO_PASSWORD = String.raw`(?<=//\[[\da-f]{0,4}:)[\da-f:]{1,40}\]|(?:port|PORT)[/?#]|[\w./:-]{1,128}@sha256:`

const STARTS_LIKE_PORT = /^\d{1,5}(?:[/?]|#\/)/
/** Schemes whose paths hold no `@`. */
const DATA_SCHEME = /(?:postgres|mysql|maria|mongo|redis|amqp|mssql|sqlserver|clickhouse|nats|smtp)[\w+]*$/i

/** Whether `user:value@` is what it seems. It may also be `host:port/path@`, or `git@host:repository@revision`. */
const isUrlPassword = (value: string, { input, index, groups }: RegExpExecArray): boolean => {
  const user = groups?.user ?? ''
  if (!isReal(value) || user.startsWith('git@') || value.endsWith('.git')) return false
  if (!STARTS_LIKE_PORT.test(value)) return true
  if (/[?&]\w+=|\/$/.test(value)) return false
  if (DATA_SCHEME.test(input.slice(Math.max(0, index - 30), index))) return true
  const rest = value.replace(STARTS_LIKE_PORT, '')
  return !/\.|^localhost$/.test(user) && (looksRandom(rest) || (/[A-Z]/.test(rest) && isMadeUp(rest)))
}

/** What Go's MySQL driver takes after the `@`: a protocol with an address, either alone, or only the database. */
const GO_ADDRESS = String.raw`(?<driver>(?:tcp6?|unix|cloudsql)[(/]|\([\w.]|/\w|/\?)`
const HOST_AND_MORE = String.raw`[A-Za-z\d][\w.-]{0,100}(?::\d|/\w)`

const ORACLE_TOOL = /\b(?:sqlplus|sqlldr|sqlcl|expdp|impdp|rman|userid|jdbc:oracle)\b[^\n`]{0,40}$|\bconn(?:ect)? $/i
/** After an `@`, these name a revision of `owner/repository`. */
const REVISION = /^(?:v?\d|[\da-f]{7,40}\b|(?:main|master|latest|next|stable|sha256|HEAD)\b)/

const isOraclePassword = (value: string, { input, index, groups }: RegExpExecArray): boolean => {
  const service = groups?.service
  const before = input.slice(Math.max(0, index - 60), index)
  if (!isReal(value)) return false
  if (service === undefined) return /\b(?:sqlplus|expdp|impdp)(?: -\w+)* $/.test(before)
  if (ORACLE_TOOL.test(before)) return !REVISION.test(service) || /^\d+\.\d+\.\d+\.\d/.test(service)
  return !REVISION.test(service) && (looksRandom(value) || hasDigitAndSign(value) || /^[A-Z][a-z]+\d{2,4}$/.test(value))
}

/** Rules for the password of a URL or a connection string. */
export const CONNECTION_RULES: ReadonlyArray<TestedRule> = [
  {
    id: 'url-password',
    kind: 'secret',
    keywords: ['://', String.raw`:\/\/`],
    gate: /@/,
    pattern: new RegExp(String.raw`${SCHEME_END}(?<user>[^\s:/?#"]{0,200}):(?!${NO_PASSWORD})${PASSWORD}${LAST_AT}`),
    accept: isUrlPassword,
    matches: [
      'postgres://app:{a9}!{a6}@db.example.test/main',
      'redis://:{a8}@{a8}@127.0.0.1',
      'amqp://a:{a8}/{a8}@mq',
      'postgres://app:{a12}@/main?host=/run/postgresql',
      'postgres://app:{d4}/{a8}@localhost:5432/main',
      'https://ci:{d2}?{a14}@localhost/simple',
      '/connect?to=postgres%3A%2F%2Fapp%3A{a12}%40db%2Fmain',
    ],
    rejects: [
      'postgres://app:$PASSWORD@localhost/main',
      'http://localhost:3000/@vite/client',
      'http://localhost:PORT/@vite/client',
      'http://[::1]:3000/@vite/client',
      'http://registry:4873/left-pad@1.3.0',
      'postgres://db:5432/main?user=app@server',
      'docker://node:22-alpine@sha256:{h64}',
      'ssh://git@github.com:acme/ledger.git@v1',
      'git+ssh://git@github.com:acme/ledger@main',
      '?next=http%3A%2F%2Flocalhost%3A3000%2F%40me',
      '?to=postgres%3A%2F%2Fapp%3A%24PASSWORD%40db',
    ],
  },
  {
    id: 'mysql-dsn-password',
    kind: 'secret',
    keywords: ['@'],
    gate: /:[^\s]{1,200}@/,
    // Go's driver takes no scheme, and people leave it out for others too.
    pattern: new RegExp(
      String.raw`[\w}]:(?!//)(?<value>(?:(?!://)[^\s"'\x60]){1,200}?)@(?=${GO_ADDRESS}|(?!sha256:)${HOST_AND_MORE})`,
    ),
    accept: (value, { groups }) =>
      groups?.driver ? isReal(value) && !/^\d+\/|\/$/.test(value) : !value.includes('/') && isPasswordLike(value),
    matches: [
      'app:{a6}@{a6}@tcp(db:3306)/main',
      'app:{a12}@unix(/run/mysqld.sock)/main',
      'app:{a12}@/main?parseTime=true',
      'app:Autumn{d4}@db:5432/main',
    ],
    rejects: [
      '%s:%s@tcp(%s:%d)/%s',
      'user:password@tcp(localhost:3306)/main',
      'mysql://root@tcp(db)/main',
      'npm:preact@10/compat',
    ],
  },
  {
    id: 'oracle-password',
    kind: 'secret',
    keywords: ['@', 'sqlplus', 'expdp', 'impdp'],
    gate: /\w\/[^\s]{1,100}@|sqlplus|expdp|impdp/,
    pattern: /(?<![\w/.@-])[A-Za-z][\w$#]{0,60}\/(?<value>[^\s@/`']{1,100})(?:@(?<service>[\w/(.]{1,40})|(?![^\s`']))/,
    accept: isOraclePassword,
    matches: [
      'jdbc:oracle:thin:app/{a12}@//db:1521/main',
      'sqlplus -S app/{l8}@ORCLPDB1',
      'sqlplus system/{l8} as sysdba',
      'ORACLE_DSN=app/{a14}@ledger_high',
    ],
    rejects: [
      'jdbc:oracle:thin:@//db:1521/main',
      'jdbc:oracle:thin:<user>/<password>@db',
      'sqlplus user/password@service',
      'actions/checkout@v4',
      'acme/route53@release',
    ],
  },
]

/** What the text of a connection string with a password holds, for a search that cannot afford to start at each `@`. */
export const CONNECTION_MARKS: ReadonlyArray<string> = ['://', String.raw`:\/\/`, '@tcp(', '@unix(', 'jdbc:oracle:']
