import { posix } from 'node:path'
import { fixedPartOf, globsOf, matchesAnyFile } from '../claims/globs.ts'
import { basesOf } from '../layout.ts'
import type { DriftKind } from './kind.ts'

const rule = (field: string): string => `---\n${field}\n---\n\nKeep it plain.`

/** What can be wrong with the patterns of a rule file. */
export const GLOB_KINDS: ReadonlyArray<DriftKind> = [
  {
    id: 'glob-left',
    of: 'glob',
    isProof: true,
    examine: ({ name, past, file }, { layout }) => {
      const folder = fixedPartOf(name)
      const places = basesOf(file.path).map((base) => posix.join(base, folder))
      if (!past || !places.includes(past.from ?? '') || places.some(layout.has)) return undefined
      const { story, renamedTo } = past
      const newName = renamedTo && name.replace(folder, () => renamedTo)
      return { message: `No file matches ${name}, since ${folder} was ${story}.`, newName }
    },
    finds: [rule('globs: src/**/*.ts, old/**/*.ts'), rule('paths:\n  - "old/**"')],
    passes: [rule('globs: old/**\nalwaysApply: true')],
  },
  {
    id: 'rule-never-loads',
    of: 'glob',
    // One pattern of several may be there for files that are still to come, and agents differ in where one starts.
    examine: ({ name, file }, evidence) =>
      globsOf(file).some((glob) => matchesAnyFile(glob, evidence, 'anywhere'))
        ? undefined
        : { message: `No file matches ${name}, so the rule is never loaded.` },
    finds: [rule("applyTo: '**/*.rb'")],
    passes: [
      rule('globs: *.{ts,tsx},*.rb'),
      rule('globs: ["src/**", "web/**"]'),
      rule('globs: db/*.ts'),
      rule('globs:'),
    ],
  },
]
