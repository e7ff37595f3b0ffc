import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import ts from 'typescript'

/** One name that an entry point exports. */
export interface Export {
  readonly name: string
  /** The properties of an exported type. */
  readonly keys: ReadonlyArray<string>
  readonly isDeprecated: boolean
}

const entryPoints = (root: string): Array<readonly [specifier: string, file: string]> =>
  readdirSync(join(root, 'packages')).flatMap((folder) => {
    const { name, exports } = JSON.parse(readFileSync(join(root, 'packages', folder, 'package.json'), 'utf8'))
    return Object.entries<string>(exports)
      .filter(([path]) => !path.startsWith('./internal'))
      .map(([path, file]) => [name + path.slice(1), join(root, 'packages', folder, file)] as const)
  })

const isOurs = ({ declarations = [] }: ts.Symbol): boolean =>
  declarations.some((node) => !node.getSourceFile().fileName.includes('node_modules'))

/** What each promised entry point of the packages below a root exports, types included. */
export const readExports = (root: string): Record<string, Array<Export>> => {
  const entries = entryPoints(root)
  const program = ts.createProgram(
    entries.map(([, file]) => file),
    { module: ts.ModuleKind.NodeNext, allowImportingTsExtensions: true, noEmit: true, skipLibCheck: true },
  )
  const checker = program.getTypeChecker()
  const describe = (symbol: ts.Symbol): Export => {
    const target = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol
    const properties = target.flags & ts.SymbolFlags.Type ? checker.getDeclaredTypeOfSymbol(target).getProperties() : []
    return {
      name: symbol.name,
      keys: properties.filter(isOurs).flatMap(({ name }) => (name.startsWith('__') ? [] : name)),
      isDeprecated: symbol.declarations?.some((node) => ts.getJSDocDeprecatedTag(node)) ?? false,
    }
  }
  return Object.fromEntries(
    entries.map(([specifier, file]) => {
      const source = program.getSourceFile(file)
      const module = source && checker.getSymbolAtLocation(source)
      return [specifier, module ? checker.getExportsOfModule(module).map(describe) : []]
    }),
  )
}
