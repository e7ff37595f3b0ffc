// For repolore's own packages. Nothing here is promised to anyone else.
export { readDenyList } from './deny-list.ts'
export { commonness } from './names/english.ts'
export { isTechnology } from './names/known.ts'
export { secretsRedactor } from './secrets-only.ts'
export { randomTokensIn } from './tokens/random-tokens.ts'
