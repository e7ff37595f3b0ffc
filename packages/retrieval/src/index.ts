export type { Query, Reading, Source, SourceError } from '@repolore/core/internal'
export type { SourceChoice } from './find.ts'
export { type JournalEntry, saveNote } from './sources/journal/save.ts'
export { Sources } from './sources.ts'
