export { planFor, type Trial } from './plan.ts'
export { labelOf, loadScenario, scenarioFolders } from './scenario.ts'
