// Exported by accident in the first release, and kept working for the programs that use it.
import { loadTagger } from '@repolore/text/internal'

/** @deprecated The tagger loads on first use. This loads it now. */
export const preloadTagger = (): void => void loadTagger()
