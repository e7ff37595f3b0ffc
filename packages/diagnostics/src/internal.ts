// For repolore's own packages. Nothing here is promised to anyone else.
export { AGENTS, checkReaders, claudeFilesFor, END_MARKER, isImportedForClaude } from './agents/loading.ts'
export { findLoadingProblems } from './agents/problems.ts'
export { geminiNames } from './agents/settings.ts'
export { checkBlock } from './block.ts'
export { failed, ok, warning } from './finding.ts'
export { traceChain } from './pieces/chain.ts'
export { smokeTest } from './pieces/smoke.ts'
export { examineSources } from './sources.ts'
