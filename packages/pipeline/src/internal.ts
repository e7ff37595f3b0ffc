// For repolore's own packages. Nothing here is promised to anyone else.
export { examineState } from './examine-state.ts'
export { openRecall, type RecallOptions } from './questions/open.ts'
export { loadDenyList } from './settings/deny.ts'
export { FOLDER_VARIABLES, folderVariablesIn, restoredHost, saveFolderVariables } from './settings/environment.ts'
export { recognise } from './settings/ner.ts'
export { loadUserSettings, splitCommand } from './settings/user.ts'
