// For repolore's own packages. Nothing here is promised to anyone else.
export { openRecall, type RecallOptions } from './questions/open.ts'
export { loadDenyList } from './settings/deny.ts'
export { recognise } from './settings/ner.ts'
export { loadUserSettings, splitCommand } from './settings/user.ts'
