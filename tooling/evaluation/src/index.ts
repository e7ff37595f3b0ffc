export { planFor, type Trial } from './plan.ts'
export { readPrivateLines } from './private.ts'
export { labelOf, loadScenario, scenarioFolders } from './scenario.ts'
