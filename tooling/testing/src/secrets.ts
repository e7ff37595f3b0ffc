import { createHash } from 'node:crypto'

const DIGITS = '0123456789'
const LOWER = 'abcdefghijklmnopqrstuvwxyz'
const UPPER = LOWER.toUpperCase()
const ALPHABETS: Record<string, string> = {
  a: UPPER + LOWER + DIGITS,
  l: LOWER + DIGITS,
  u: UPPER + DIGITS,
  h: `${DIGITS}abcdef`,
  d: DIGITS,
}

/**
 * Fills a template with seeded noise: `{a36}` is 36 letters and digits, `l` is lower case, `u` upper case, `h` hex and
 * `d` digits. Secrets are assembled this way so that no file holds one.
 */
export const fillTemplate = (template: string, seed: string | number = 0): string =>
  template.replace(/\{([aluhd])(\d+)\}/g, (_, kind: string, length: string, at: number) => {
    const alphabet = ALPHABETS[kind] ?? ''
    const bytes = createHash('shake256', { outputLength: Number(length) })
      .update(`${seed} ${template} ${at}`)
      .digest()
    return [...bytes].map((byte) => alphabet[byte % alphabet.length]).join('')
  })

const SECRETS = {
  github: 'ghp_{a36}',
  'github-pat': 'github_pat_11{a20}_{a59}',
  aws: 'AKIA{u16}',
  stripe: 'sk_live_{a32}',
  slack: 'xoxb-{d12}-{d13}-{a24}',
  jwt: 'eyJ{a33}.eyJ{a24}.{a43}',
  openai: 'sk-proj-{a48}',
  npm: 'npm_{a36}',
  password: '{a9}!{a6}',
  hex: '{h48}',
}

/** A kind of fake secret. */
export type SecretKind = keyof typeof SECRETS

/** A made-up secret of the given kind. */
export const fakeSecret = (kind: SecretKind = 'github', seed: string | number = 0): string =>
  fillTemplate(SECRETS[kind], seed)
