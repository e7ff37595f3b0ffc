import type { TestedRule } from '../rule.ts'
import { COMMAND_RULES } from './commands.ts'
import { CONNECTION_RULES } from './connections.ts'
import { COOKIE_RULES } from './cookies.ts'
import { ENCODED_RULE } from './encoded.ts'
import { IDENTITY_RULES } from './identity.ts'
import { LIST_RULES } from './lists.ts'
import { PATH_RULES } from './paths.ts'
import { PERSONAL_RULES } from './personal.ts'
import { PLACE_RULES } from './places.ts'
import { PROSE_RULES } from './prose.ts'
import { SENTENCE_RULES } from './sentences.ts'
import { VENDOR_RULES } from './vendors.ts'

/** Every built-in rule. Where findings overlap, the earliest rule names the whole. */
export const RULES: ReadonlyArray<TestedRule> = [
  ...VENDOR_RULES,
  ...CONNECTION_RULES,
  ...COOKIE_RULES,
  ...COMMAND_RULES,
  ...PLACE_RULES,
  ...PROSE_RULES,
  ...LIST_RULES,
  ...SENTENCE_RULES,
  ENCODED_RULE,
  ...PERSONAL_RULES,
  ...IDENTITY_RULES,
  ...PATH_RULES,
]
