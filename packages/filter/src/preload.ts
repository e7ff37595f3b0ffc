export { preloadTagger } from './text/tagger.ts'
