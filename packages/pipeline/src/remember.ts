export * from './deprecated/remember.ts'
export { type NewNote, type Remembered, remember } from './notes/remember.ts'
