export { findHiddenText, stripInvisible } from './invisible.ts'
export {
  createRedactor,
  find,
  parseDenyList,
  type Redactor,
  type RedactorOptions,
  redact,
  type Style,
} from './redactor.ts'
export type { Finding, Kind, Rule } from './rule.ts'
export type { RedactionStream } from './stream.ts'
