export { parseDenyList } from './deny-list.ts'
export { findHiddenText, stripInvisible } from './invisible.ts'
export {
  createRedactor,
  find,
  type Redactor,
  type RedactorOptions,
  redact,
  redactObject,
} from './redactor.ts'
export type { Finding, Kind, Rule, TestedRule } from './rule.ts'
export { RULES as builtInRules } from './rules/index.ts'
export type { RedactionStream } from './stream.ts'
export type { Style } from './styles.ts'
