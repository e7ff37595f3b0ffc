import { Data } from 'effect'

/** Every error says what happened and what to do next. */
interface Explained {
  readonly message: string
  /** What the message lists, each to be shown on a line of its own. */
  readonly items?: ReadonlyArray<string>
  readonly remedy: string
  readonly cause?: unknown
}

/** The working folder is not inside a git repository. */
export class NoRepository extends Data.TaggedError('NoRepository')<Explained> {}
/** A source is down, missing or not ready. */
export class SourceUnreachable extends Data.TaggedError('SourceUnreachable')<Explained> {}
/** A server answered, but opened no MCP session. */
export class HandshakeRefused extends Data.TaggedError('HandshakeRefused')<Explained> {}
/** A tool is missing, failed or answered with nonsense. */
export class CallFailed extends Data.TaggedError('CallFailed')<Explained> {}
/** A context file's markers are broken or repeated. */
export class BrokenMarkers extends Data.TaggedError('BrokenMarkers')<Explained & { readonly line: number }> {}
/** A file could not be read. */
export class ReadFailed extends Data.TaggedError('ReadFailed')<Explained> {}
/** A file could not be written, or changed after its diff was shown. */
export class WriteFailed extends Data.TaggedError('WriteFailed')<Explained> {}
/** A target is not one of the known context files. */
export class UnknownTarget extends Data.TaggedError('UnknownTarget')<Explained> {}
/** A call passed its deadline. */
export class TimedOut extends Data.TaggedError('TimedOut')<Explained> {}
/** A flag or a variable has a value that makes no sense. */
export class BadOption extends Data.TaggedError('BadOption')<Explained> {}
/** `--days` is not a positive whole number. */
export class BadDays extends Data.TaggedError('BadDays')<Explained> {}
/** A settings file, or the NER command that it names, does not work. */
export class BadSettings extends Data.TaggedError('BadSettings')<Explained> {}
/** A filter threw, or returned something that is no verdict. */
export class PluginFailed extends Data.TaggedError('PluginFailed')<Explained> {}

/** A curator could not be started, failed, passed its deadline or answered nonsense. */
export class CuratorFailed extends Data.TaggedError('CuratorFailed')<Explained> {}

/** Every expected failure. */
export type RepoloreError =
  | NoRepository
  | SourceUnreachable
  | HandshakeRefused
  | CallFailed
  | BrokenMarkers
  | ReadFailed
  | WriteFailed
  | UnknownTarget
  | TimedOut
  | BadOption
  | BadDays
  | BadSettings
  | PluginFailed
  | CuratorFailed

/** The words of whatever was thrown. */
export const messageOf = (thrown: unknown): string => (thrown instanceof Error ? thrown.message : String(thrown))

/** The system's code for a failure, such as ENOENT, wherever in the chain of causes it stands. */
export const codeOf = (thrown: unknown): string | undefined => {
  if (typeof thrown !== 'object' || thrown === null) return undefined
  if ('code' in thrown && typeof thrown.code === 'string') return thrown.code
  return 'cause' in thrown ? codeOf(thrown.cause) : undefined
}
