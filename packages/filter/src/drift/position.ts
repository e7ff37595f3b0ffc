import type { Claim } from './model.ts'

/** The column in which a claim's own text starts. That may lie past `at`, as it does behind the backtick of a span. */
export const startOf = ({ line, written, at }: Claim): number => line.text.indexOf(written, at)
