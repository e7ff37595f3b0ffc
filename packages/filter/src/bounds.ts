export { exceededLimit } from './statements/bounds.ts'
