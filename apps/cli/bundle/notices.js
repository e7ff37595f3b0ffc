import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

const PACKAGE_FOLDER = /^(.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+)[\\/]/
const LEGAL_FILE = /^(?:licen[cs]e|copying|copyright|notice)/i

const noticeOf = (folder) => {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
  const texts = readdirSync(folder)
    .filter((file) => LEGAL_FILE.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim())
  const fallback = `The package holds no licence text. Its author: ${author?.name ?? author ?? 'not given'}.`
  return `${name} ${version} (${license})\n${'-'.repeat(80)}\n\n${texts.join('\n\n') || fallback}\n`
}

/** `collect` notes the packages that go into a build, and `ship` writes their licences beside the bundle. */
export const createNotices = () => {
  const folders = new Set()
  const renderChunk = (_, { moduleIds }) => {
    for (const id of moduleIds) folders.add(PACKAGE_FOLDER.exec(id)?.[1])
  }
  const collect = { name: 'collect-notices', renderChunk }
  const ship = {
    name: 'ship-notices',
    renderChunk,
    generateBundle() {
      const packages = [...folders].filter((folder) => folder && existsSync(join(folder, 'package.json')))
      const source = [...new Set(packages.map(noticeOf))].sort().join('\n\n')
      this.emitFile({ type: 'asset', fileName: 'THIRD-PARTY-NOTICES.txt', source })
    },
  }
  return { collect, ship }
}
