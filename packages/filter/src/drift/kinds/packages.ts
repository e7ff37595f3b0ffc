import { splitLines } from '@repolore/markdown/internal'
import { statedVersion, versionsIn } from '../claims/versions.ts'
import { holds } from '../holds.ts'
import { bareLine } from '../lines.ts'
import type { Case, Evidence } from '../model.ts'
import { type DriftKind, departure } from './kind.ts'

/** Words with which a line speaks of a version that is not the one in use. */
const OTHER_VERSION = /\b(?:since|until|upgrad|migrat|compatib|support|at least|minimum|syntax)|[<>≥→]/i

/** A file that also gives the right version compares the two. */
const knowsBetter = ({ name, file }: Case, evidence: Evidence): boolean =>
  splitLines(file.text)
    .flatMap((text, index) => versionsIn(bareLine(index + 1, text.slice(0, 2000)), evidence))
    .some((claim) => claim.name === name && holds(claim, evidence))

/** What can be wrong with a package. */
export const PACKAGE_KINDS: ReadonlyArray<DriftKind> = [
  {
    id: 'dependency-left',
    of: 'dependency',
    examine: (subject) => (subject.isSpeltInCode ? undefined : departure(subject)),
    finds: [
      'Dates are formatted with `moment`.',
      '## Tech stack\n\n- Tests: Jest',
      'Reuse Radix primitives.',
      'Fake the API with `go-http-mock`.',
    ],
    passes: [
      '`moment` is slow.',
      'Use `luxon` for dates.',
      'Logs are written with `pino`.',
      'Rows are parsed with `csv-parse`.',
    ],
  },
  {
    id: 'other-version',
    of: 'version',
    examine: (subject, evidence) => {
      const { name, before, after } = subject
      if (OTHER_VERSION.test(before + after) || knowsBetter(subject, evidence)) return undefined
      const asked = [...new Set(evidence.ranges(name))].join(' and ')
      return { message: `The repository asks for ${name} ${asked}, not ${statedVersion(subject).version}.` }
    },
    finds: [
      'The screens use React 18.',
      '## Stack\n\n- **Tailwind CSS** v3.4',
      '- Servers: PostgreSQL 16, nginx',
      '| React | 18.2 |',
      '- laravel/framework (LARAVEL) - v12',
      '- Language: Go 1.22',
      'It requires PHP 8.1+.',
      'CI uses `actions/cache@v3`.',
      'From `.github/workflows/ci.yml`:\n\n```yaml\n- uses: actions/cache@v3\n```',
    ],
    passes: [
      'The screens use React 19.',
      'The screens use React 18+.',
      'It stays compatible for those who use React 18.',
      'React 18 had no actions.',
      'The screens use React 19.\n\nThe widget uses React 18.',
      '- Servers: Postgres 18, Go 1.26, Laravel 13, PHP 8.4',
      'It requires Go 1.22+.',
      'Use PHP 8.1+ syntax for enums.',
      '```yaml\n- uses: actions/cache@v3\n```',
      '| Zod + React | 3.x / 19.x |',
      'Input is checked with Zod 3.',
    ],
  },
]
