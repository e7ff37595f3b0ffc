// Agent hosts take a word that starts with `@` for a file to attach. A curator must also copy code exactly, so no
// escape is added: a mention in prose becomes a code span, which hosts leave alone.

const CODE_SPAN_OR_MENTION = /`[^`]*`|(?<=^|\s)@[^\s`]*[^\s`.,;:!?)]/g
/** Inside code, a mention of a file that is hidden or lies outside the checkout. `@types/node` is none. */
const OUTWARD_MENTION = /(?<=\s)@(?=["~./\\]|[A-Za-z]:|\S*\.\.)[^\s`]+/g

/** A line in which no word can pass for a mention of a private file. */
export const withoutMentions = (line: string): string =>
  line.replace(CODE_SPAN_OR_MENTION, (found) =>
    found.startsWith('`') ? found.replace(OUTWARD_MENTION, "'$&'") : `\`${found}\``,
  )

/** Memory or a file as a prompt shows it. No line of it can pass for the brief. */
export const quote = (text: string): string =>
  text
    .split(/\r\n|[\n\r\u0085\u2028\u2029]/)
    .map((line) => `> ${withoutMentions(line)}`.trimEnd())
    .join('\n')
