import { applies } from '@repolore/text/internal'
import { expect, it } from 'vitest'
import { RUNNERS } from '../src/drift/claims/commands.ts'
import { SIGNS_OF_USE } from '../src/drift/claims/packages.ts'
import { withNewNames } from '../src/internal.ts'

it.each([...RUNNERS, ...Object.values(SIGNS_OF_USE)])('the rule $id matches its examples, and not the others', (rule) =>
  expect([...rule.matches, ...rule.rejects].filter((text) => applies(rule, text))).toEqual(rule.matches),
)

it.each([
  [
    'a.ts',
    'b.ts',
    '`a.ts`, a.ts. `data.ts` `lib/a.ts` `a.tsx` `a.ts.map`',
    '`b.ts`, b.ts. `data.ts` `lib/a.ts` `a.tsx` `a.ts.map`',
  ],
  ['Rows', '$&Lines', '`Rows.read` `RowsOut`', '`$&Lines.read` `RowsOut`'],
  ['npm run db', 'npm run sql', '`npm run db` `npm run db:seed`', '`npm run sql` `npm run db:seed`'],
])('%s becomes %s only where it stands whole', (from, to, line, mended) =>
  expect(withNewNames(line, [{ from, to }])).toBe(mended),
)
