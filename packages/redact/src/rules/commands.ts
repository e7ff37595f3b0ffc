// Secrets on command lines. A long flag says what it takes, and a short one only together with its tool.
import type { TestedRule } from '../rule.ts'
import { isPassword, VALUE } from './assigned.ts'
import { isPasswordLike } from './passwords.ts'
import { isLocation, isReal, looksRandom } from './values.ts'

/** Tools, and the short flag that takes their password. A flag with no space after it must touch its value. */
const PASSWORD_FLAGS: ReadonlyArray<readonly [tools: ReadonlyArray<string>, flag: string]> = [
  [['mysql', 'mysqldump', 'mysqladmin', 'mysqlimport', 'mariadb', 'mariadb-dump', '7z', '7za', 'rar', 'unrar'], '-p'],
  [['mongo', 'mongosh', 'mongodump', 'mongorestore', 'mongoexport', 'mongoimport'], '-p ?'],
  [['login', 'cqlsh', 'cypher-shell', 'rabbitmqadmin', 'unlock-keychain', 'create-keychain'], '-p ?'],
  [['sqlcmd', 'bcp', 'isql', 'ipmitool', 'zip', 'unzip', 'mosquitto_pub', 'mosquitto_sub', 'security import'], '-P ?'],
  [['ldapsearch', 'ldapadd', 'ldapmodify', 'ldapwhoami', 'add-generic-password'], '-w ?'],
  [['redis-cli', 'valkey-cli'], '-a '],
  [['smbclient', 'rpcclient'], String.raw`-U ?[\w\\/.-]{1,60}%`],
  [['signtool'], '/p '],
]

/** The arguments between a tool and its flag. They end where the command or its code span does. */
const ARGUMENTS = String.raw`(?: [^\n|;&\x60]{0,200}?)?`

const BEFORE_PASSWORD: ReadonlyArray<string> = [
  ...PASSWORD_FLAGS.map(([tools, flag]) => String.raw`\b(?:${tools.join('|')})(?:\.exe)?${ARGUMENTS} ${flag}`),
  // A later `-p` belongs to the command that sshpass runs, and is a port.
  'sshpass(?: -v)? -p ?',
  String.raw`htpasswd -[A-Za-z]{0,4}b[A-Za-z]{0,4}(?: [^\s\x60]{1,100}){1,2} `,
  String.raw`rabbitmqctl (?:add_user|change_password) \S{1,60} `,
  ' pass:',
  `ConvertTo-SecureString (?:-String )?(?=["'])`,
]

const PORTS = /^\d{2,5}:\d{2,5}$/

/** A flag that ends in a secret's name, such as `--db-password` and keytool's `-storepass`. */
const SECRET_NAME = 'pass(?:word|wd|phrase)|(?:store|key|-)pass|-pwd?|token|secret|api-?key'
const SECRET_FLAG = String.raw`(?<![\w-])(?!--?(?:no|ask|first|second|single|multi)-)(?=-)[a-z-]{0,24}(?:${SECRET_NAME})`

/** What prose puts after a flag's name, and what a synopsis puts for its value. */
const NO_VALUE = /^(?:flag|option|argument|switch|value|with|without|plus|then|before|after|instead|[A-Z_]+)$/

const isFlagValue = (value: string, match: RegExpExecArray): boolean => {
  if (/^-|^(?:env|file|fd|pass):/.test(value)) return false
  if (isPassword(value, match) || isPasswordLike(value)) return true
  // A plain word is the password if the command goes on, or its code span ends, right after it.
  const end = match.index + match[0].length
  const isInCommand = /^(?: -|`)/.test(match.input.slice(end, end + 2))
  return isInCommand && /pass/i.test(match[0]) && /^[\w-]{6,}$/.test(value) && isReal(value) && !NO_VALUE.test(value)
}

/** curl's and HTTPie's flags for `user:password`. curl's may end a cluster, as in `-su`. */
const LOGIN_FLAG = String.raw`(?<![\w-])(?:-[sSkvifL]{0,4}u ?|-a |--(?:(?:proxy-)?user|auth)[ =])["']?`
const LOGIN_KEYWORDS = ['-u', 'su ', 'ku ', 'vu ', 'iu ', 'fu ', 'lu ', '-a ', '--auth']
const LOGIN_GATE = /-(?:[sSkvifL]{0,4}u|a |auth)/

/** What services ask for as the password when the user name is the key. */
const DUMMY_PASSWORD = /^(?:x|x-oauth-basic|api_token)$/i

const isLoginPassword = (value: string, { input, index }: RegExpExecArray): boolean => {
  if (!isReal(value) || DUMMY_PASSWORD.test(value) || value.startsWith('//')) return false
  // The tool may be on an earlier line of the command. Without it, `-u` may as well take a user and a group.
  return /\b(?:curl|wget)\b[^\n|;]*$/.test(input.slice(Math.max(0, index - 200), index)) || isPasswordLike(value)
}

/** Rules for secrets that are given to a command. */
export const COMMAND_RULES: ReadonlyArray<TestedRule> = [
  {
    id: 'command-login',
    kind: 'secret',
    keywords: LOGIN_KEYWORDS,
    gate: LOGIN_GATE,
    pattern: new RegExp(String.raw`${LOGIN_FLAG}[^\s:"']{0,100}:(?<value>[^\s"'\x60]+)`),
    accept: isLoginPassword,
    matches: [
      'curl -s -u admin:{a14} https://example.test',
      'curl -u ":{a14}" https://example.test',
      'curl -sSu admin:{a14} https://example.test',
      '  --user admin:Autumn{d4}! \\',
    ],
    rejects: ['curl -u admin:$PASSWORD https://example.test', 'docker run -u 1000:1000 app', 'exec -u node:node app'],
  },
  {
    id: 'command-login-key',
    kind: 'secret',
    keywords: LOGIN_KEYWORDS,
    gate: LOGIN_GATE,
    // Many services take the key as the user name, with an empty or a dummy password.
    pattern: new RegExp(String.raw`${LOGIN_FLAG}(?<value>[\w+/=.~-]{12,400}):`),
    accept: looksRandom,
    matches: ['curl -u "{h32}:" https://example.test', 'curl --user {a20}:X https://example.test'],
    rejects: ['curl -u "$API_KEY:" https://example.test', 'curl -u continuous-integration: https://example.test'],
  },
  {
    id: 'command-password',
    kind: 'secret',
    keywords: [' -p', ' -w', ' -a ', ' -u', ' /p ', 'htpasswd', 'rabbitmqctl', ' pass:', 'securestring'],
    pattern: new RegExp(`(?:${BEFORE_PASSWORD.join('|')})${VALUE}`),
    accept: (value) => isReal(value) && !isLocation(value) && !PORTS.test(value) && !value.startsWith('-'),
    matches: [
      'mysql -u root -p{a12} app',
      "sshpass -p '{a12}' ssh box",
      'redis-cli -h cache -a {a20}',
      'sqlcmd -U sa -P {a12}',
      'openssl rsa -passin pass:{a12}',
      'ConvertTo-SecureString "{a12}"',
      'helm registry login -u ci -p {a12} registry.example.test',
      'unzip -P {a12} export.zip',
      'ldapsearch -x -D cn=admin -w {a12}',
      'smbclient -U ana%{a12} //files/share',
      'htpasswd -bc users ana {a12}',
    ],
    rejects: [
      'mysql -u root -p app',
      'docker login -p "$TOKEN"',
      'docker run --name mongo -p 27017:27017 mongo',
      'sshpass -e ssh -p 2222 box',
      'docker login && mkdir -p build',
    ],
  },
  {
    id: 'command-flag',
    kind: 'secret',
    keywords: ['password ', 'passwd ', 'passphrase ', 'pass ', 'pass=', '-pw', 'token ', 'secret ', 'key '],
    gate: /(?<![\w-])-/,
    pattern: new RegExp(`${SECRET_FLAG}[ =]${VALUE}`, 'i'),
    accept: isFlagValue,
    matches: [
      'deploy --api-key {a24}',
      'keytool -storepass {a12}',
      'keytool -deststorepass walrus{l2} -alias upload',
      'apksigner --ks-pass Autumn{d4}!',
      'plink -pw {a12} box',
      'restore --passphrase copper-walrus-mango-{d2}',
    ],
    rejects: [
      'Pass --password to set it',
      'deploy --token $TOKEN',
      '`keytool -storepass PASSWORD`',
      'use --password without --user',
      'pg_dump --no-password ledger2',
      'openssl enc -pass env:BACKUP_KEY',
    ],
  },
  {
    id: 'sql-password',
    kind: 'secret',
    keywords: ["password '", 'identified '],
    pattern: new RegExp(String.raw`(?:identified(?: with \w{1,40})? by(?! \x60)|password(?= ')) ${VALUE}`, 'i'),
    accept: isPassword,
    matches: ["CREATE ROLE app PASSWORD '{a12}';", "ALTER USER app IDENTIFIED WITH caching_sha2_password BY '{a12}';"],
    rejects: ['rows identified by position', 'identified by `session_id`'],
  },
]
