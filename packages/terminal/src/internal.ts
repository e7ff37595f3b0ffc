// For repolore's own packages. Nothing here is promised to anyone else.
export { showChanges } from './diff.ts'
export type { CommonFlags, Handler, ProjectFlags } from './flags.ts'
export { optionsFrom, secondsFrom, windowFrom } from './options.ts'
export { showOrigins } from './origins.ts'
export { colours, safeJson, wrap, write } from './output.ts'
export { ask, discardTypeAhead, isInputOver } from './prompt.ts'
export { countOutcomes, countsLine, projectLine, quietLine } from './summary.ts'
export { warnAboutLoaders } from './sync.ts'
