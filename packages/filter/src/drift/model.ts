// Drift is a hand-written line that the repository contradicts. `claims/` reads what lines say is there, `excuses/`
// has the reasons to pass a name over, `kinds/` has what counts as a finding, and `find.ts` puts them in order.

import type { Checkout } from '@repolore/core'
import type { TextRule } from '@repolore/text/internal'
import type { Layout } from './layout.ts'
import type { ClaimLine } from './lines.ts'

/** A context file's hand-written text, with LF endings and with every line in its place. */
export interface HandWritten {
  /** From the root. */
  readonly path: string
  readonly text: string
}

/** What the repository has today. */
export interface Evidence {
  readonly checkout: Checkout
  readonly layout: Layout
  /** The text of a tracked file. */
  readonly read: (path: string) => string
  /** Every range that the repository asks for, of a package, a language or a server, by its name in lower case. */
  readonly ranges: (name: string) => ReadonlyArray<string>
}

/** A way to name something that a tool's files must declare. The pattern's first group is the name. */
export interface MemberRule extends TextRule {
  /** What such a thing is called in a message. */
  readonly id: string
  /** The names of the files that declare one. Without such a file, the repository does not use the tool. */
  readonly declaredIn: RegExp
}

/** Something that a line says is there. */
export interface Claim {
  /** A `member` is a module, a package or a service. A `program` is the project's own, and an `argument` is given to it. */
  readonly kind: 'path' | 'symbol' | 'script' | 'dependency' | 'version' | 'glob' | 'member' | 'program' | 'argument'
  /** As it is looked up. The path of a link, an import or a tree's entry is from the root. */
  readonly name: string
  /** How the line gives it: in a code `span` or in bold, as a `word` of prose, in a shell `command`, in other `code`. */
  readonly form: 'span' | 'word' | 'command' | 'code' | 'link' | 'import' | 'tree' | 'front-matter'
  /** What stands for it in the line. That of a script starts with the program that runs it. */
  readonly written: string
  /** Its column, from 0. */
  readonly at: number
  readonly line: ClaimLine
  /** The folder that `written` starts from, if `name` is from the root. For a script, the folder that it is run in. */
  readonly base?: string | undefined
  /** For a symbol, the files of which the line says that one holds it. */
  readonly holders?: ReadonlyArray<string>
  /** For a member, the rule that read it. */
  readonly rule?: MemberRule
}

/** How something left the repository. */
export interface Past {
  /** In words that follow "was". */
  readonly story: string
  readonly renamedTo?: string | undefined
  /** Where a path was, from the root. */
  readonly from?: string | undefined
  /** The code only used it, so it may be a library's. */
  readonly wasOnlyUsed?: boolean
}

/** The sentence that a name stands in, with `…` for each code span. */
export interface Sentence {
  readonly before: string
  readonly after: string
}

/** A claim that the checkout does not bear out, with all that stands around it. */
export interface Suspect extends Claim, Sentence {
  readonly file: HandWritten
  /** Whether its file gives it as the repository's own, as a list does whose other names are mostly there. */
  readonly isMeantAsOurs: boolean
}

/** A suspect, with what history and the code know of its name. */
export interface Case extends Suspect {
  readonly past: Past | undefined
  /** Whether a file that is no document spells its name. */
  readonly isSpeltInCode: boolean
}
