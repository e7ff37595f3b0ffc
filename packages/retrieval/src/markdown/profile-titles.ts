// What opens a section about the person. A title belongs here if all that stands under it describes them.

import type { Genre } from '@repolore/core'

interface ProfileTitle {
  /** For the title's words alone. */
  readonly pattern: RegExp
  /** In a person's own notes it is as likely to name a feature or a table. */
  readonly isAgentsOnly: boolean
  /** In a list or in bold it is as likely to name a speaker or a type. */
  readonly isHeadingOnly: boolean
  readonly matches: ReadonlyArray<string>
  readonly rejects: ReadonlyArray<string>
}

/** The titles of profiles, with examples. */
export const PROFILE_TITLES: ReadonlyArray<ProfileTitle> = [
  {
    pattern: /^(?:about (?:(?:the |this )?user|me)|who the user is|who I am)$/i,
    isAgentsOnly: false,
    isHeadingOnly: false,
    matches: ['About the user', 'About Me', 'Who the user is'],
    rejects: ['About the user table', 'About memory'],
  },
  {
    pattern: /^(?:the )?user(?:['’]s)? (?:profile|info(?:rmation)?|context|background)$/i,
    isAgentsOnly: true,
    isHeadingOnly: false,
    matches: ['User profile', "The user's background", 'User Information'],
    rejects: ['User profile page', 'User stories'],
  },
  { pattern: /^(?:the )?user$/i, isAgentsOnly: true, isHeadingOnly: true, matches: ['User'], rejects: ['Users'] },
]

/** A line that opens a profile. */
export interface Title {
  /** What its hashes or its tag say, whether or not Markdown takes it for a heading. */
  readonly depth: number | undefined
  /** More words follow it on its line. */
  readonly hasText: boolean
  /** Bold or a colon shows that it leads in to what follows. */
  readonly isLeadIn: boolean
  readonly isHeadingOnly: boolean
}

const LONGEST = 300
/** Every title has one of these, which spares most lines the rest. */
const HINT = /user|about me|who I am/i
const TAG = /<\/?[a-z][^<>]*>/gi
/** Marks, numbers and emoji before the words. Quotation marks, backticks and bars show that they are only mentioned. */
const ORNAMENT = /^[^\p{L}`"'“|/]*/u
/** A title ends with its line, or where a name, a remark or the profile's own text follows. */
const WORDS_AND_REST = /^([\p{L}'’ ]+?)(?:[^\p{L}\p{N}.?,;`|]*$| ?(?:[:：({#]|[—–-] )(.*))/u

/** Reads a line as a profile's title, whatever its style: hashes, bold, a tag, a label or a bullet. */
export const titleIn = (line: string, genre: Genre): Title | undefined => {
  const written = line.slice(0, LONGEST)
  if (!HINT.test(written)) return undefined
  const plain = written.replace(TAG, '').replace(ORNAMENT, '').replace(/[*_]/g, '').replace(/\s+/g, ' ')
  const [, words = '', rest = ''] = WORDS_AND_REST.exec(plain) ?? []
  const title = PROFILE_TITLES.find(
    ({ pattern, isAgentsOnly }) => (genre === 'agent-note' || !isAgentsOnly) && pattern.test(words),
  )
  // A sentence that was wrapped may leave such words on a line of their own.
  const isWrapped = /^\s*\p{Ll}[^:]*$/u.test(written)
  if (!title || isWrapped) return undefined
  const [, hashes, level] = /^[^\p{L}#<]*(?:(#+)|<h(\d))/iu.exec(written) ?? []
  const depth = hashes?.length ?? (level ? Number(level) : undefined)
  return {
    depth,
    hasText: /\p{L}/u.test(rest),
    isLeadIn: /\*\*|__|[:：<]/.test(written),
    isHeadingOnly: title.isHeadingOnly,
  }
}
