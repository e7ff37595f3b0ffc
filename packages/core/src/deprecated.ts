// Exported by accident in the first release, and kept working for the programs that use it.
export {
  /** @deprecated It is internal. */
  ownerOf,
} from './checkout.ts'
export {
  /** @deprecated It is internal. */
  DAY_MS,
  /** @deprecated It is internal. */
  formatDay,
  /** @deprecated It is internal. */
  parseDate,
} from './dates.ts'
export {
  /** @deprecated It is internal. */
  codeOf,
  /** @deprecated It is internal. */
  messageOf,
} from './errors.ts'
export {
  /** @deprecated It is internal. */
  decodeText,
  /** @deprecated It is internal. */
  readIfPresent,
  /** @deprecated It is internal. */
  unreadable,
  /** @deprecated It is internal. */
  unwritable,
} from './files.ts'
export {
  /** @deprecated It is internal. */
  cacheFolder,
  /** @deprecated It is internal. */
  configFolder,
  /** @deprecated It is internal. */
  dataFolder,
  /** @deprecated It is internal. */
  expandHome,
} from './host.ts'
export {
  /** @deprecated It is internal. */
  decodeLossless,
  /** @deprecated It is internal. */
  detectEncoding,
  /** @deprecated It is internal. */
  type Encoding,
  /** @deprecated It is internal. */
  encodeLossless,
} from './lossless.ts'
export {
  /** @deprecated It is internal. */
  saveFile,
} from './replace.ts'
export {
  /** @deprecated It is internal. */
  counted,
} from './reporter.ts'
export {
  /** @deprecated It is internal. */
  SERVER_NAME,
} from './settings.ts'
export {
  /** @deprecated It is internal. */
  compareText,
  /** @deprecated It is internal. */
  fold,
  /** @deprecated It is internal. */
  nameFinder,
  /** @deprecated It is internal. */
  splitWords,
} from './words.ts'
