// Exported by accident in the first release, and kept working for the programs that use it.

export {
  /** @deprecated Use `checkProject` of `@repolore/pipeline/check`. */
  checkLoaders,
} from '../agents/problems.ts'
export {
  /** @deprecated Use `checkProject` of `@repolore/pipeline/check`. */
  type BlockRules,
  /** @deprecated Use `checkProject` of `@repolore/pipeline/check`. */
  checkBlock,
} from '../block.ts'
