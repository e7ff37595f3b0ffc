import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { isolatedDeclarationSync } from 'rolldown/experimental'

/** The modules of `@repolore/core` that declare what a config or a plugin is written against. */
const CORE_MODULES = ['checkout', 'config', 'filter', 'model', 'source-plugin']

/** Each file of declarations in `dist/library`, and its source from the repository's root. */
const SOURCES = {
  index: 'apps/cli/src/library/index.ts',
  tester: 'apps/cli/src/library/tester.ts',
  'filter-tester': 'packages/filter/src/tester.ts',
  'source-tester': 'packages/retrieval/src/tester.ts',
  ...Object.fromEntries(CORE_MODULES.map((name) => [name, `packages/core/src/${name}.ts`])),
}

/** The declarations that stand in for whole packages, which a team does not install. */
const STAND_INS = {
  core: CORE_MODULES.map((name) => `export * from './${name}.js'\n`).join(''),
  // A type from a missing package is `any`, which would let a filter return anything. Every Effect has this shape.
  effect: `export declare namespace Effect {
  interface Effect<A, E> {
    readonly '~effect/Effect': { _A: (_: never) => A; _E: (_: never) => E; _R: (_: never) => never }
  }
}
`,
}

/** The file that takes the place of each import. */
const FILE_OF_IMPORT = {
  effect: 'effect',
  '@repolore/core': 'core',
  '@repolore/filter/tester': 'filter-tester',
  '@repolore/retrieval/tester': 'source-tester',
  ...Object.fromEntries(CORE_MODULES.map((name) => [`./${name}.ts`, name])),
}

/** The declarations of one source file, importing only the files beside them. */
const declarationsOf = (source) => {
  const path = fileURLToPath(new URL(`../../../${source}`, import.meta.url))
  const { code, errors } = isolatedDeclarationSync(path, readFileSync(path, 'utf8'))
  if (errors.length > 0) throw new Error(`${source}: ${errors[0].message} Give each export a type annotation.`)
  return code.replace(/ from "(.+)";$/gm, (_, imported) => {
    const file = FILE_OF_IMPORT[imported]
    if (!file) throw new Error(`The types of ${source} import ${imported}. Add it to bundle/library-types.js.`)
    return ` from "./${file}.js";`
  })
}

/** Ships the types of the library entries. Each file is read alone, because the compiler would double the build's time. */
export const shipLibraryTypes = () => ({
  name: 'ship-library-types',
  generateBundle() {
    const declared = Object.entries(SOURCES).map(([name, source]) => [name, declarationsOf(source)])
    for (const [name, source] of [...declared, ...Object.entries(STAND_INS)])
      this.emitFile({ type: 'asset', fileName: `library/${name}.d.ts`, source })
  },
})
