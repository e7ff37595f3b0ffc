import type { Filter } from './filter.ts'
import type { Budget } from './model.ts'
import type { SourcePlugin } from './source-plugin.ts'

/** The team's settings, from `repolore.config.*` in the repository's root. */
export interface Config {
  /** Replaces the detected project names, as `--project` does. */
  readonly project?: string | undefined
  readonly aliases?: ReadonlyArray<string> | undefined
  readonly targets?: ReadonlyArray<string> | undefined
  readonly strict?: boolean | undefined
  readonly budget?: Partial<Budget> | undefined
  readonly filters?: ReadonlyArray<Filter> | undefined
  /** Paths inside the repository, and plugins. They are read beside the sources that are found. */
  readonly sources?: ReadonlyArray<string | SourcePlugin> | undefined
  /** Every sync keeps one block for each package. */
  readonly workspace?: boolean | undefined
  /** The judge offers nothing. Facts come from curators, and from what people save. */
  readonly curated?: boolean | undefined
}

/** Gives a config its types. It returns its argument, so using it is optional. */
export const defineConfig = (config: Config): Config => config
