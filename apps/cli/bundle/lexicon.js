import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { pathToFileURL } from 'node:url'
import { tsImport } from 'tsx/esm/api'

/** Ships the few lists that are taken from compromise, and not compromise. */
export const inlineLexicon = () => ({
  name: 'inline-lexicon',
  async load(id) {
    if (!/redact[\\/]src[\\/]names[\\/]lexicon\.ts$/.test(id)) return undefined
    const { LEXICON } = await tsImport(pathToFileURL(id).href, import.meta.url)
    const read = (name) =>
      readFileSync(new URL(`../../${name}`, pathToFileURL(createRequire(id).resolve('compromise/two'))), 'utf8')
    const { version, license } = JSON.parse(read('package.json'))
    this.emitFile({
      type: 'asset',
      fileName: 'THIRD-PARTY-NOTICES-compromise.txt',
      source: `Name: compromise\nVersion: ${version}\nLicense: ${license}\n\n${read('LICENSE')}`,
    })
    return { code: `export const LEXICON = ${JSON.stringify(LEXICON)}`, moduleType: 'js' }
  },
})
