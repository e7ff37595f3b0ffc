// For repolore's own packages. Nothing here is promised to anyone else.
export { readDenyList } from './deny-list.ts'
