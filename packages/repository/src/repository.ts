/** Where a repository is on disk. */
export interface Repository {
  /** The working tree that holds the working folder. */
  readonly root: string
  /** The main checkout. It differs from `root` in a linked worktree. */
  readonly mainRoot: string
  /** This working tree's own git folder. */
  readonly gitDir: string
  /** The git folder that all worktrees share. */
  readonly commonDir: string
}
