import { splitLines } from '@repolore/markdown/internal'
import { statedMajor, versionsIn } from '../claims/packages.ts'
import { holds, majorsOf } from '../holds.ts'
import { bareLine } from '../lines.ts'
import type { Case, Evidence } from '../model.ts'
import { type DriftKind, departure } from './kind.ts'

/** Words with which a line speaks of a version that is not the one in use. */
const OTHER_VERSION = /\b(?:since|until|upgrad|migrat|compatib|support|at least|minimum|requires?\b)|[<>≥→]/i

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
    examine: departure,
    finds: ['Dates are formatted with `moment`.', '## Tech stack\n\n- Tests: Jest'],
    passes: ['`moment` is slow.', 'Use `luxon` for dates.', 'Logs are written with `pino`.'],
  },
  {
    id: 'other-major',
    of: 'version',
    examine: (subject, evidence) => {
      const { name, before, after } = subject
      if (OTHER_VERSION.test(before + after) || knowsBetter(subject, evidence)) return undefined
      const majors = majorsOf(name, evidence)?.join(' and ')
      return { message: `The manifests ask for ${name} ${majors}, not ${statedMajor(subject)}.` }
    },
    finds: ['The screens use React 18.', '## Stack\n\n- **Tailwind CSS** v3.4'],
    passes: [
      'The screens use React 19.',
      'The screens use React 18+.',
      'It stays compatible for those who use React 18.',
      'React 18 had no actions.',
      'The screens use React 19.\n\nThe widget uses React 18.',
      'Input is checked with Zod 3.',
    ],
  },
]
