import { createRedactor, type Redactor } from './redactor.ts'

/** Masks secrets and nothing else, for text that stays on the user's machine. */
export const secretsRedactor: Redactor = createRedactor({ only: ['secret'] })
