export type { Query, Reading, Source, SourceError } from './source.ts'
export { type SourceChoice, Sources } from './sources.ts'
