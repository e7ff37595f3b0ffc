// For repolore's own packages. Nothing here is promised to anyone else.
export { type Answer, answer } from './answer.ts'
export type { Extract, Screen } from './extracts.ts'
export { openMeaning } from './meaning/meaning.ts'
export { parsePeriod } from './period.ts'
export { parseQuestion, type QuestionFilters } from './question.ts'
export type { Recall } from './recall.ts'
export { type Hit, type Search, search } from './search.ts'
export { openIndex, type SearchIndex } from './search-index.ts'
