// For repolore's own packages. Nothing here is promised to anyone else.

export { conflictLines, withMergedBlock } from './conflict.ts'
export { parseFactLine } from './fact-line.ts'
export { contextTextOf, withImported } from './imports.ts'
export { textLinkOf } from './read.ts'
