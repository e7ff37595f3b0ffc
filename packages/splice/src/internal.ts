// For repolore's own packages. Nothing here is promised to anyone else.
export { parseFactLine } from './fact-line.ts'
