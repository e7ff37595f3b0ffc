// For repolore's own packages. Nothing here is promised to anyone else.

export { findEncoder } from './find.ts'
export { installModel, removeModel } from './install.ts'
export { MODEL, modelFolder, modelStatus } from './model.ts'
