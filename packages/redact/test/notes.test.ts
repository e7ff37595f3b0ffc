// Secrets as they turn up in notes, logs and commands, and the ordinary text that looks like them.
import { fillTemplate } from '@repolore/testing'
import { describe, expect, it } from 'vitest'
import { createRedactor, redact, redactObject } from '../src/index.ts'

const RANDOM = fillTemplate('{a11}x7Q')
const HEX = fillTemplate('{h32}')
const WITH_SIGN = fillTemplate('Winter{d4}!x')
const WITH_YEAR = fillTemplate('Autumn{d4}')
const WORDS = ['copper', 'walrus', 'mango', 'tundra'].join('-')

/** `§` stands for the secret, which must go while the rest of the line stays. */
const expectMasked = (line, value) => expect(redact(line.replace('§', value))).toBe(line.replace('§', '[secret]'))

it.each([
  'The backup passphrase is § and restores fail silently without it.',
  'The password for the read-only `reports` role on the staging replica is `§`, so ask nobody.',
  'The admin password (rotated in March) is **§**.',
  'The keystore password, which CI also uses, is "§".',
  'Grafana admin password was changed to §; the old one is dead.',
  '- **Wi-Fi password:** §',
  '- **Password**: **§**',
  'Vault passphrase — §',
  'The export is zipped with password § before upload.',
  'Unlock the keychain with the password (§) first.',
  'Use § as the database password.',
  '`§` is the sudo password on the build box.',
  'Always log in to the staging shop as qa-admin with §, because other accounts lack the refund role.',
  'Sign in as **demo** using `§`.',
  'Log into the router as admin with §.',
  'creds: admin / §',
  'Staging credentials are `qa` / `§`.',
  'Test login: qa@example.com / §',
  '| Password | § |',
  '| Role | User | Password |\n|---|---|---|\n| Admin | root | none |\n| QA | qa | `§` |\n',
  'The signing secret for the sandbox webhooks is `§`.',
  'The keystore must be opened with `keytool -storepass §`, or signing uses the debug key.',
  'Run `jarsigner -keypass § app.jar upload`.',
  'Run `restore --db-password=§ --now`.',
  'Run `mysql -uroot -p§ ledger`.',
  'Run `7z x -p§ dump.7z`.',
  'Run `curl -u ":§" localhost`.',
  'The DSN is `ledger:§@/ledger?parseTime=true`.',
  'Use `sqlplus ledger/§@ORCLPDB1` for the export.',
  'Use `postgres://app:§@localhost:5432/ledger` for migrations.',
])('masks any sort of password in %j', (line) => {
  for (const value of [RANDOM, WITH_SIGN, WITH_YEAR, WORDS]) expectMasked(line, value)
})

it.each(['2024/§', '2024?§', '§/a', '§?a=b', '/§', '7#/§'])('masks the password %s of a URL whole', (shape) =>
  expectMasked('postgres://app:§@localhost:5432/ledger', shape.replace('§', RANDOM)),
)

it.each([
  'curl -u §: localhost',
  'curl -u "§:x-oauth-basic" localhost',
  '/v1/a.csv?temp_url_sig=§&temp_url_expires=1900000000',
  '/v1/a.csv?Expires=1&amp;Signature=§',
  'GET /query?q=CREATE+USER+reader+WITH+PASSWORD+%27§%27 HTTP/1.1',
  '/login?next=%2Fapi%3Faccess_token%3D§%26page%3D2',
  '/login?next=%252Fapi%253Fapi_key%253D§',
  'body=%7B%22password%22%3A%22§%22%7D',
  'headers=Authorization%3A%20Bearer%20§',
  'é%C3%A9%FF?q=caf%C3%A9+token%3D§',
])('masks the key in %s', (line) => expectMasked(line, HEX))

describe.each([
  { headers: { cookie: `theme=dark; sid=${HEX}` } },
  { headers: { 'set-cookie': ['theme=dark; Path=/', `id=${HEX}; Path=/; HttpOnly`] } },
  { rawHeaders: ['Host', 'localhost', 'Cookie', `id=${HEX}`, 'Accept', '*/*'] },
  { rawHeaders: ['Authorization', `Bearer ${HEX}`, 'X-Api-Key', HEX] },
  { headers: [['cookie', `a=b; id=${HEX}`]] },
  { headers: [{ name: 'Cookie', value: `id=${HEX}` }] },
])('%j', (value) => {
  it('loses its secret as an object', () => expect(JSON.stringify(redactObject(value))).not.toContain(HEX))

  it('loses it as a line of JSON, which stays JSON', () =>
    expect(JSON.stringify(JSON.parse(redact(JSON.stringify(value))))).not.toContain(HEX))

  it('loses it indented, a line at a time', () => {
    const stream = createRedactor().stream()
    const lines = JSON.stringify(value, null, 2).split(/(?<=\n)/)
    expect(JSON.stringify(JSON.parse(lines.map(stream.write).join('') + stream.end()))).not.toContain(HEX)
  })
})

it.each([{ cookies: { theme: 'dark', id: HEX } }, { cookies: [{ name: 'id', value: HEX, path: '/' }] }])(
  'masks only the random value in the jar %j',
  (jar) => {
    const expected = JSON.stringify(jar).replace(HEX, '[secret]')
    expect(redact(JSON.stringify(jar))).toBe(expected)
    expect(JSON.stringify(redactObject(jar))).toBe(expected)
  },
)

it('reads past a quoted cookie', () =>
  expect(redactObject({ cookie: `a="b"; id=${HEX}` })).toEqual({ cookie: '[secret]' }))

it('masks a cookie and an address in JSON that was cut off', () =>
  expect(redact(`[{"cookie":"id=${HEX}"},{"to":"ana@mail.test"},{"to`)).toBe(
    '[{"cookie":"[secret]"},{"to":"[email]"},{"to',
  ))

it.each([
  '{"required":["password","address2","token","expires_at"]}',
  'Use ~/components and src/importer.ts for shared code.',
  'Fixtures use `user@example.com`, 198.51.100.7 and 2001:db8::7.',
  'The signing key is Ed25519, and the token: HMAC-SHA256.',
  'SSH_KEY=ecdsa-sha2-nistp521 and password: pbkdf2_sha256',
  'The encryption key uses XChaCha20-Poly1305, with key RSASSA-PKCS1-v1_5.',
  'Install it from ssh://git@github.com:acme/ledger.git@v1 or git@github.com:acme/ledger.git@v1.2.',
  'The password reset link is single-use-only and the password policy is NIST-800-63B.',
  'Passwords are case-sensitive, and the passphrase is never-logged.',
  'Log in as admin with single-sign-on, or sign in with OAuth2 and Auth0.',
  'The user table is `users_v2`, and accounts / invoices2 are joined.',
  'Pass `--password-stdin` to `docker login`, then `mkdir -p out`.',
  'The primary key is `tenant_id`, and the key is `orders:v2:list`.',
  'Coverage is 100%ab, and the file is My%20Report%202026.pdf.',
])('leaves %s', (line) => expect(redact(line)).toBe(line))

it('ends a path where the sentence goes on to another', () =>
  expect(redact('Copy /home/alima/notes and src/lib to ~/clients/acme or ~/clients/beta.')).toBe(
    'Copy [path] and src/lib to [path] or [path].',
  ))
