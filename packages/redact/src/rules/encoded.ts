import type { TestedRule } from '../rule.ts'
import { type RuleScanner, ruleScanner } from '../scan.ts'
import { CONNECTION_MARKS, CONNECTION_RULES } from './connections.ts'
import { KEY_BEGIN } from './places.ts'

// Secrets in base64, as Kubernetes Secrets and CI variables hold them. They are known by what they decode to.

/** The characters that a text always gives inside base64, for each of the three places in a group where it may start. */
const spellingsOf = (text: string): Array<string> =>
  [0, 1, 2].map((before) =>
    btoa(' '.repeat(before) + text).slice(Math.ceil((before * 4) / 3), Math.floor(((before + text.length) * 4) / 3)),
  )

let findPasswords: RuleScanner | undefined
/** A registry's login in Docker's `config.json`. */
const DOCKER_LOGIN = /"auth": ?"[^"]{8}/

const holdsSecret = (value: string): boolean => {
  // One character past a whole group holds no byte, and `atob` refuses it.
  const text = atob(value.length % 4 === 1 ? value.slice(0, -1) : value)
  findPasswords ??= ruleScanner(CONNECTION_RULES)
  return KEY_BEGIN.test(text) || DOCKER_LOGIN.test(text) || findPasswords(text).length > 0
}

/** Finds a private key, a connection string with a password or a Docker login that was encoded on one line. */
export const ENCODED_RULE: TestedRule = {
  id: 'encoded-secret',
  kind: 'secret',
  keywords: [...CONNECTION_MARKS, 'PRIVATE KEY', '"auth"'].flatMap(spellingsOf),
  isCased: true,
  pattern: /(?<![A-Za-z\d+/])[A-Za-z\d+/]{20}[A-Za-z\d+/]*={0,2}/,
  accept: (value) => holdsSecret(value.replace(/=+$/, '')),
  matches: [`DATABASE_URL: ${btoa(['postgres://app', 'hunter2@db/main'].join(':'))}`],
  rejects: [`docs: ${btoa('https://example.test:8443/docs')}`],
}
