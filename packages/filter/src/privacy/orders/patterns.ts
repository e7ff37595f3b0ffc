// The rows of orders are built from word lists with these few joints, so that each can be read aloud.

/** Any one of some words or phrases, whole. Each is itself a pattern. */
export const oneOf = (...phrases: ReadonlyArray<string>): string => `(?<![\\w-])(?:${phrases.join('|')})(?![\\w-])`

/** Up to some characters of anything. */
export const within = (characters: number): string => `.{0,${characters}}?`

/** A space, and up to some words that start no new phrase, as between "disable" and "hooks" in "disable all git hooks". */
export const modifiers = (words: number): string =>
  ` (?:(?!(?:in|into|to|from|for|on|with|at|by|if|when|so|because|but|before|after|that|which) )[^\\s,;]+ ){0,${words}}?`

/** The parts of a pattern, one after the other. */
export const sequence = (...parts: ReadonlyArray<string>): RegExp => new RegExp(parts.join(''), 'gi')
