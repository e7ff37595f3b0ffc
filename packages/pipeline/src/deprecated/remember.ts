// A name of the first release, kept working for the programs that use it.
export type {
  /** @deprecated Use `NewNote`. */
  NewNote as Remembrance,
} from '../notes/remember.ts'
