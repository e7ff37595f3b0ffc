/** @deprecated No tagger is used any more, so there is nothing to load. */
export const preloadTagger = (): void => {}
