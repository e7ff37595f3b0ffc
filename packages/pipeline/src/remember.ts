export { type NewNote, type Remembered, remember } from './notes/remember.ts'
