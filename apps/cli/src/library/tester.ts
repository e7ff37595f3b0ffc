// The entry `repolore/tester`.
export { testFilter } from '@repolore/filter/tester'
export { testSource } from '@repolore/retrieval/tester'
