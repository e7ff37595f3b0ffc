// compromise unpacks and conjugates its lexicon each time that it loads, which is most of its loading time. The bundle
// ships a build in which that is done already. A test compares its model with the original's.
import { writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { rolldown } from 'rolldown'
import { licences } from './licences.js'

const NOTICES = 'THIRD-PARTY-NOTICES-compromise.txt'
const FILE = 'compromise.cjs'
const requireFromText = createRequire(new URL('../../../packages/text/', import.meta.url))
const source = join(requireFromText.resolve('compromise/two'), '../../../src')
const modelFolder = join(source, '2-two/preTagger/model')

const literal = (tables, ...names) =>
  `JSON.parse(${JSON.stringify(JSON.stringify(Object.fromEntries(names.map((name) => [name, tables[name]]))))})`

const build = async () => {
  const { one, two } = requireFromText('compromise/two').model()
  const modules = {
    [join(modelFolder, 'lexicon/index.js')]: 'export const [lexicon, frozenLex, switches] = [{}, {}, {}]',
    [join(modelFolder, '_expand/index.js')]: 'export default (model) => model',
    ready: `
      import nlp from ${JSON.stringify(join(source, 'two.js'))}
      Object.assign(nlp.model().one, ${literal(one, 'lexicon', 'frozenLex', '_multiCache')})
      Object.assign(nlp.model().two, ${literal(two, 'switches', 'uncountable')})
      export default nlp`,
  }
  const plugin = {
    name: 'ready',
    resolveId: (id) => (id === 'ready' ? id : undefined),
    load: (id) => modules[join(id)],
  }
  const bundle = await rolldown({ input: 'ready', plugins: [plugin, licences(NOTICES)] })
  return (await bundle.generate({ format: 'cjs', minify: true })).output[0].code
}

/** Ships compromise as a file beside the chunks, because the tagger loads it by path. */
export const shipCompromise = () => ({
  name: 'ship-compromise',
  async writeBundle({ dir }) {
    writeFileSync(join(dir, 'chunks', FILE), await build())
  },
  resolveId: (id) => (id === 'compromise/two' ? { id: `./${FILE}`, external: 'absolute' } : undefined),
  transform: (code, id) =>
    id.endsWith('tagger.ts')
      ? { code: code.replace(/resolve\(.compromise\/two.\)/, `resolve('./${FILE}')`), map: null }
      : undefined,
})
