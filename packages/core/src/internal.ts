// For repolore's own packages. Nothing here is promised to anyone else.
export type { Analysis, Clause, Mention, Terms, Word } from './analysis.ts'
export {
  type Candidate,
  isJudged,
  type JudgedCandidate,
  type PlanCandidate,
  type Redacted,
  type Remark,
  type Reworded,
} from './candidate.ts'
export { ownerOf } from './checkout.ts'
export {
  AGENTS_FILE,
  ALL_TARGETS,
  BRIEF_FOLDERS,
  CLAUDE_FILE,
  CLAUDE_RULES_FOLDER,
  CODEX_OVERRIDE_FILE,
  CONTEXT_FILE_NAME,
  contextFiles,
  GEMINI_FILE,
  type Reader,
  RULE_FOLDERS,
  ruleFolderOf,
  type Target,
} from './context-files.ts'
export { DAY_MS, formatDay, parseDate } from './dates.ts'
export { type Encoder, vectorFile } from './encoder.ts'
export { codeOf, messageOf } from './errors.ts'
export { decodeText, readIfPresent, unreadable, unwritable } from './files.ts'
export { stampOf, type WalkOptions, walkFolder } from './folders.ts'
export { genreOf, policyOf, whyNotInForce } from './genres.ts'
export { cacheFolder, configFolder, dataFolder, expandHome } from './host.ts'
export { decodeLossless, detectEncoding, type Encoding, encodeLossless, readable } from './lossless.ts'
export { memoised } from './memoised.ts'
export type { RecordStatus, Stretch, Trait } from './model.ts'
export { formatOrigin, isWithin, relativeToRoot } from './paths.ts'
export { findProgram, resolveProgram } from './programs.ts'
export { replaceFile, type Staged, saveFile, stageFile } from './replace.ts'
export { counted } from './reporter.ts'
export { SERVER_NAME } from './settings.ts'
export { handleSignals, handlingSignals, SignalHandling } from './signals.ts'
export {
  partsOf,
  type Query,
  type Reading,
  type RecordVerdict,
  type Source,
  type SourceError,
  type SourceFile,
  type SourceFiles,
} from './source.ts'
export { failIfStalled } from './stall.ts'
export type { Heading, ParsedMemory, SectionKind, Shape, Statement } from './statement.ts'
export { idOf } from './text-id.ts'
export { compareText, fold, nameFinder, splitWords } from './words.ts'
