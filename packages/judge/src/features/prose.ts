/** A text with one `X` for each code span, so that no cue matches in code. */
export const withCodeAsX = (text: string): string => text.replace(/`[^`]*`/g, 'X')
