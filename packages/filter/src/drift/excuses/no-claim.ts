// Lines that do not say that a thing is here today. They excuse a name even if history had it.

import { withoutRejected } from '@repolore/text/internal'
import { type Excuse, either, says, shows } from './excuse.ts'

const PROHIBITION = "(?:do not|don['’]t|never|must not|should not|avoid|no need to)"

/** What a line's own words take back. */
export const NO_CLAIM: ReadonlyArray<Excuse> = [
  {
    id: 'part-of-a-name',
    kinds: ['symbol'],
    applies: ({ name, line }) => {
      // Two stars are the marks of bold text.
      const text = line.text.replaceAll('**', '')
      const isCutOff = ['*', '…', '...'].some((gap) => text.includes(name + gap) || text.includes(gap + name))
      return (
        isCutOff || /[^_]_$/.test(name) || (name.startsWith('_') && /[>}]/.test(text[text.indexOf(name) - 1] ?? ''))
      )
    },
    excuses: ['Call one of `readRows*`.', 'Call one of `readRows…`.'],
    leaves: ['Call **readRows** first.'],
  },
  {
    id: 'past',
    applies: either(
      says(
        ['sentence', 'line', 'leads'],
        'removed|deleted|dropped|retired|renamed|replac(?:ed|es)|superseded|obsolete|formerly|no longer|used to be',
      ),
      says(
        ['sentence', 'leads'],
        'replacing|supersedes|deprecated|gone|archived|former|previously|originally|any ?more|historical(?:ly)?',
        '(?:moved|migrated|ported|merged|folded) (?:out of|from|into|to)|extracted from',
        'not (?:carried over|ported|kept|retained)',
      ),
      shows(['before'], /\b(?:was|were|old)(?: in| at)?\W*$/i),
    ),
    excuses: ['We removed `old/rows.ts`.', 'These were deleted:\n\n- `old/rows.ts`', '`readRows` is not carried over.'],
    leaves: ['`old/rows.ts` removes blank rows.'],
  },
  {
    id: 'log-or-plan',
    applies: says(
      ['headings'],
      'change ?log|history|removed|deprecated|recent (?:changes|updates|work)|migration notes|completed',
      String.raw`roadmap|planned|future|todo|backlog|next steps|proposed|\d{4}-\d\d-\d\d`,
    ),
    excuses: ['## Roadmap\n\n- `src/totals.ts`', '## Work of 2026-01-05\n\n- `old/rows.ts`'],
    leaves: ['## Layout\n\n- `src/totals.ts`'],
  },
  {
    id: 'future',
    applies: says(
      ['sentence', 'leads'],
      'planned|not yet|will (?:be|live|go)|(?<!(?:needs?|has|have) )to be \\w+ed|todo|tbd|future|upcoming',
    ),
    excuses: ['Totals will live in `src/totals.ts`.'],
    leaves: ['Totals live in `src/totals.ts`.', 'Changes need to be applied to `src/totals.ts`.'],
  },
  {
    id: 'forbidden',
    applies: says(
      ['before', 'leads'],
      `${PROHIBITION} (?:re-?)?(?:creat|add|us|introduc|import|run|commit|mak|put|writ|look)\\w*`,
      'forbidden|banned|prohibited',
    ),
    excuses: ["Don't recreate `old/rows.ts`."],
    leaves: ["Don't edit `old/rows.ts`."],
  },
  {
    id: 'turned-down',
    applies: ({ before }) =>
      /\b(?:no|not|nor|without)(?: an?| the| in| separate)? [^\w.;:]*$/i.test(before) ||
      !withoutRejected(`${before}X`).endsWith('X'),
    excuses: ['Call `flushBatch` instead of `readRows`.', 'No `src/totals.ts` is needed.'],
    leaves: ['Call `readRows` instead of `flushBatch`.'],
  },
  {
    id: 'bad-example',
    applies: shows(['sentence', 'leads'], /[❌🚫✗]|(?:^|[#/*] ?)(?:bad|wrong|incorrect|before)(?::|$| -)/iu),
    excuses: ['- ❌ `readRows()`', '```ts\n// Bad:\nreadRows()\n```'],
    leaves: ['- ✅ `readRows()`'],
  },
  {
    id: 'absent',
    applies: says(
      ['sentence'],
      "(?:does|do|did|may|might)(?: not|n['’]t) (?:exist|have)|there(?: is| are|['’]s) no|has no|non-?existent",
      '(?:if|when|where|unless|whether)\\b.{0,60} (?:exists?|present|available|missing|absent|has one)',
      "(?:not|never|n['’]t) (?:committed|tracked|checked in|in git|in (?:the|this) repo\\w*)|(?:git-?)?ignored|untracked",
    ),
    excuses: ['Read `docs/notes.md` if it exists.', '`docs/notes.md` is not committed.'],
    leaves: ['Read `docs/notes.md` if a test fails.'],
  },
]
