import { blankFrontMatter, withoutComments } from '@repolore/markdown/internal'
import { Array as Arrays } from 'effect'
import { claimLinesOf } from '../lines.ts'
import type { Claim, Evidence, HandWritten } from '../model.ts'
import { codeClaims } from './code.ts'
import { globClaims } from './globs.ts'
import { packageClaims } from './packages.ts'
import { proseClaims } from './prose.ts'

/** All that a context file says is there. */
export const readClaims = (file: HandWritten, evidence: Evidence): Array<Claim> => {
  const lines = claimLinesOf(withoutComments(blankFrontMatter(file.text)))
  const prose = lines.filter(({ fence }) => !fence)
  const fenced = lines.filter(({ fence }) => fence)
  const fences = Object.values(Arrays.groupBy(fenced, ({ fence }) => String(fence?.line)))
  return [
    ...globClaims(file),
    ...prose.flatMap((line) => [...proseClaims(line, file.path, evidence), ...packageClaims(line, evidence)]),
    ...fences.flatMap((own) => codeClaims(own, file.path, evidence)),
  ]
}
