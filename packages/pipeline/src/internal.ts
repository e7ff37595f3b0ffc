// For repolore's own packages. Nothing here is promised to anyone else.

export { readCuration } from './curation.ts'
export { examineState } from './examine-state.ts'
export { filesOf } from './plan/targets.ts'
export { openRecall, type RecallOptions } from './questions/open.ts'
export { TEAM_FILE } from './rejections/team.ts'
export { loadDenyList } from './settings/deny.ts'
export { FOLDER_VARIABLES, folderVariablesIn, restoredHost, saveFolderVariables } from './settings/environment.ts'
export { recognise } from './settings/ner.ts'
export { UntrustedConfig } from './settings/trust.ts'
export { loadUserSettings, splitCommand } from './settings/user.ts'
export { NO_SOURCE, withProjectSources } from './sources.ts'
export { findFact, planForgetting, readAllBlocks } from './upkeep/forget.ts'
