// Frozen, like terms.ts beside it.

const EXTENSION =
  /\w\.(?:[cm]?[jt]sx?|json[cl]?|ya?ml|toml|ini|cfg|conf|env|md|mdx|txt|html?|s?css|vue|svelte|py|rb|erb|rake|go|mod|work|rs|java|kts?|swift|cs|csproj|c|h|cc|cpp|hpp|php|exs?|sh|ps1|sql|tf|proto|graphql|xml|lock|gradle|dart|lua|prisma|wgsl|glsl)$/
const PATH = /^(?:\.\/)?[\p{L}\p{N}_.][\p{L}\p{N}_.@[\]()+-]*(?:[/\\][\p{L}\p{N}_.@[\]()+-]+)*[/\\]?$/u
const SCRIPT =
  /^(?:(?:npm|pnpm|yarn|bun|composer) run(?:-script)? ([\w:.-]+)|(?:pnpm|yarn) (\w+:[\w:.-]+)|(?:make|just) (\w[\w:.-]*))(?: |$)/
const PRODUCT = /^[A-Z]\w*\.js$|^(?:node|next|nuxt|vue|three|d3|chart)\.js$/
const IDENTIFIER = /^(?=.*(?:[a-z\d][A-Z]|[A-Za-z\d]_[A-Za-z\d]))[A-Za-z_$][\w$]*$/
const PLAIN_IDENTIFIER = /^[a-z]{2,}(?:[A-Z][a-z]+)+$|^[A-Za-z\d]+(?:_[A-Za-z\d]+)+$/
const SPAN_OR_WORD = /`([^`\n]{1,300})`|[^\s`*,;:"'()]+/g

const isPath = (path: string): boolean =>
  PATH.test(path) && !PRODUCT.test(path) && (EXTENSION.test(path) || /[/\\]/.test(path))

const inToken = (token: string): Array<string> => {
  const path = token.replace(/:\d+(?::\d+)?$/, '')
  if (isPath(path)) return [path]
  return /^[-/~@]|:\/\/|^\w:[\\/]/.test(token) ? [] : token.split(/[^\w$]+/).filter((name) => IDENTIFIER.test(name))
}

/** The paths, identifiers and scripts that a fact names. */
export const storedSymbolsOf = (text: string): Set<string> =>
  new Set(
    [...text.matchAll(SPAN_OR_WORD)].flatMap(([word, span]) => {
      if (span !== undefined)
        return SCRIPT.exec(span.trim())?.slice(1).find(Boolean) ?? span.trim().split(/\s+/).flatMap(inToken)
      const name = word.replace(/[.!?]+$/, '')
      return word.length <= 300 && ((EXTENSION.test(name) && isPath(name)) || PLAIN_IDENTIFIER.test(name)) ? name : []
    }),
  )
