import { fileURLToPath } from 'node:url'
import license from 'rollup-plugin-license'

/** Writes the licences of the packages that go into a build to a file of `dist`. */
export const licences = (name) =>
  license({
    thirdParty: { multipleVersions: true, output: fileURLToPath(new URL(`../dist/${name}`, import.meta.url)) },
  })
