export { type Checkout, EMPTY_CHECKOUT, type WorkspacePackage } from './checkout.ts'
export { type Config, defineConfig } from './config.ts'
export {
  BadDays,
  BadOption,
  BadSettings,
  BrokenMarkers,
  CallFailed,
  CuratorFailed,
  HandshakeRefused,
  NoRepository,
  PluginFailed,
  ReadFailed,
  type RepoloreError,
  SourceUnreachable,
  TimedOut,
  UnknownTarget,
  WriteFailed,
} from './errors.ts'
export { defineFilter, type Filter, type FilterContext, type Verdict } from './filter.ts'
export { Host } from './host.ts'
export type { Judgement, JudgeStatements } from './judge.ts'
export {
  type Budget,
  CATEGORIES,
  type Category,
  type Fact,
  type Genre,
  type Memory,
  type Origin,
  type Removal,
} from './model.ts'
export { Reporter } from './reporter.ts'
export { DEFAULT_BUDGET, LIMITS } from './settings.ts'
export { defineSource, type SourceContext, type SourcePlugin, type SourceRecord } from './source-plugin.ts'
