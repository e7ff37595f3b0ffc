// Exported by accident in the first release, and kept working for the programs that use it.
export {
  /** @deprecated It is internal. */
  exceededLimit,
} from '../statements/limits.ts'
