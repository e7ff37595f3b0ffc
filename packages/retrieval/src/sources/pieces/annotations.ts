/** What stands between a summary's texts. The rule ends a section, so that one's heading never governs the next. */
export const BETWEEN_TEXTS = '\n\n---\n\n'

/** Joins a summary's texts. */
export const joinTexts = (texts: ReadonlyArray<string>): string =>
  [...new Set(texts.map((text) => text.trim()).filter(Boolean))].join(BETWEEN_TEXTS)

/** The annotation types that hold a summary's text. The set of types grows, and some are personal profiles. */
export const TEXT_TYPES: ReadonlyArray<string> = ['SUMMARY', 'DESCRIPTION']
