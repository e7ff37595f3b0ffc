import { BUSINESS } from './business.ts'
import { LIFE } from './life.ts'
import type { PrivateSubject } from './subject.ts'
import { WORK } from './work.ts'

/** Every private subject. */
export const PRIVATE_SUBJECTS: ReadonlyArray<PrivateSubject> = [...LIFE, ...WORK, ...BUSINESS]
