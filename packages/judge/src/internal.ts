// For repolore's own packages. Nothing here is promised to anyone else.
export { weigh } from './weigh.ts'
