import { applies } from '@repolore/text/internal'
import { expect, it } from 'vitest'
import { RUNNERS } from '../src/drift/claims/commands.ts'
import { MEMBER_RULES } from '../src/drift/claims/members.ts'
import { SIGNS_OF_USE } from '../src/drift/claims/packages.ts'
import { allows } from '../src/drift/ranges.ts'
import { withNewNames } from '../src/internal.ts'

it.each([...RUNNERS, ...MEMBER_RULES, ...Object.values(SIGNS_OF_USE)])(
  'the rule $id matches its examples, and not the others',
  (rule) => expect([...rule.matches, ...rule.rejects].filter((text) => applies(rule, text))).toEqual(rule.matches),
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

it.each([
  ['react', '^19.1.0', ['19', '19.0'], ['18', '20']],
  ['react', '^17 || ^18', ['17', '18'], ['19']],
  ['node', '>=20.11', ['20', '22'], ['18']],
  ['node', '[20, 22]', ['20', '22'], ['21']],
  ['node', 'lts-alpine3.20', ['18'], []],
  ['postgres', '18-alpine3.23', ['18'], ['3', '16']],
  ['python', '3.12-slim', ['3', '3.12'], ['3.11', '3.13']],
  ['python', '>=3.10,<4', ['3.10', '3.13'], ['3.9']],
  ['php', '^8.2', ['8.2', '8.4'], ['8.1']],
])('%s at %s allows %j and not %j', (name, range, allowed, refused) =>
  expect([...allowed, ...refused].filter((version) => allows(name, range, version))).toEqual(allowed),
)
