export { CLI, type Launch, type Running, runCli, start } from './command.ts'
export { type Example, examplesIn } from './examples.ts'
export { commitAll, git, isolatedEnv, makeRepository, removeScratch, scratch, type Tree, writeTree } from './folders.ts'
export {
  daysAgo,
  EXPORT_CANARY,
  FACTS,
  SAMPLE_FILES,
  type SampleMemory,
  summary,
  writeExport,
  writeNotes,
} from './memories.ts'
export { fakeSecret, fillTemplate, type SecretKind } from './secrets.ts'
