// Exported by accident in the first release, and kept working for the programs that use it.
export {
  /** @deprecated Read `deny` of `openProject`. */
  loadDenyList,
} from '../settings/deny.ts'
export {
  /** @deprecated Use `@repolore/redact/ner`. */
  recognise,
} from '../settings/ner.ts'
export {
  /** @deprecated Read `user` of `openProject`. */
  loadUserSettings,
  /** @deprecated It is internal. */
  splitCommand,
} from '../settings/user.ts'
