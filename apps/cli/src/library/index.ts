// The entry `repolore`. Its values are exactly those that the command hands to a config that imports this name, so a
// config that passes its tests also loads.
export {
  type Budget,
  type Category,
  type Checkout,
  type Config,
  defineConfig,
  defineFilter,
  defineSource,
  type Fact,
  type Filter,
  type FilterContext,
  type Memory,
  type Origin,
  type SourceContext,
  type SourcePlugin,
  type SourceRecord,
  type Verdict,
  type WorkspacePackage,
} from '@repolore/core'
