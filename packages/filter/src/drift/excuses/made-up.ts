// Signs that a name is an invention, or something that is still to be made. History outweighs them: what the
// repository once had under that very name was not made up.

import { posix } from 'node:path'
import { splitWords } from '@repolore/core/internal'
import { tidy } from '../layout.ts'
import type { Case } from '../model.ts'
import { type Excuse, says, shows } from './excuse.ts'

/** Words that people put where a real name would go. */
const STAND_INS = new Set(
  `your my foo bar baz qux example sample some something specific name here new path file filename folder dir module
  feature component thing whatever placeholder a b x y z xx xxx xxxx xyz abc n nn nnn nnnn yyyy mm dd yyyymmdd`.split(
    /\s+/,
  ),
)

const partsOf = (path: string): Array<string> => tidy(path).split('/')

/** Whether a path has all the parts of another in their order, with more between them. */
const isLongFor = (path: string, short: string): boolean =>
  partsOf(path).reduce((rest, part) => (rest[0] === part ? rest.slice(1) : rest), partsOf(short)).length === 0

/** What need never have existed. */
export const MADE_UP: ReadonlyArray<Excuse<Case>> = [
  {
    id: 'placeholder',
    applies: ({ kind, name }, { layout }) => {
      // A folder that is there may be called anything.
      const unknown = partsOf(name).filter((part, at, all) => at === all.length - 1 || layout.named(part).length === 0)
      const words = unknown.flatMap((part) => splitWords(part.replace(/(?<=.)\.\w+$/, '')))
      return (
        kind !== 'glob' && (/[[\]()<>{}*$~…]|\.{3}/.test(unknown.join()) || words.some((word) => STAND_INS.has(word)))
      )
    },
    excuses: ['Tests go in `src/test_EventNameHere.py`.', 'Run `npm run my-script`.'],
    leaves: ['Tests go in `src/test_events.py`.'],
  },
  {
    id: 'example',
    applies: (subject) =>
      says(
        ['before', 'leads'],
        String.raw`e\.?g\.?|ex\.?|examples?|such as|like|for instance|say|imagine|suppose`,
      )(subject) || says(['heading'], 'examples?|templates?|tutorial|walkthrough')(subject),
    excuses: ['Keep one file a topic, such as `docs/deploys.md`.'],
    leaves: ['`docs/deploys.md` has an example.'],
  },
  {
    id: 'naming-rule',
    kinds: ['path', 'symbol'],
    applies: says(['sentence', 'leads', 'heading'], 'naming|named|names?|\\w+[-_ ]?case|suffix|prefix|pattern|format'),
    excuses: ['Files are in kebab-case: `src/row-reader.ts`.'],
    leaves: ['Rows are read in `src/row-reader.ts`.'],
  },
  {
    id: 'to-be-made',
    kinds: ['path', 'symbol'],
    applies: (subject) =>
      subject.form !== 'tree' &&
      says(
        ['before', 'leads', 'heading'],
        'creat\\w+|add(?:s|ed|ing)?|new|writ(?:e|es|ing|ten)|sav(?:e|es|ed)|stor(?:e|es|ed)|cop(?:y|ies)|put|place',
        'produces?|emits?|exports?|downloads?|scaffolds?|mkdir|touch|cp|mv|rm|tee|-o|--out\\w*',
      )(subject),
    excuses: ['Create `src/totals.ts` for it.', '```sh\nmkdir src/totals/\n```'],
    leaves: ['`src/totals.ts` creates the sums.'],
  },
  {
    id: 'made-by-a-tool',
    kinds: ['path'],
    applies: says(
      ['sentence', 'leads', 'heading'],
      '(?:auto-?|re)?generat(?:ed|es?)|created|outputs?|artifacts?|cached?|temp|temporary|optional|at run ?time',
    ),
    excuses: ['`src/schema.ts` is generated.'],
    leaves: ['`src/schema.ts` has the generator.'],
  },
  {
    id: 'personal-or-passing',
    kinds: ['path'],
    applies: shows(
      ['name'],
      /(?:^|[/.])(?:local|env|git|tmp|temp|logs?|dist|build|target|node_modules|v?env)(?:[/.]|$)/,
    ),
    excuses: ['@CLAUDE.local.md'],
    leaves: ['@locales.md'],
  },
  {
    id: 'spelt-in-code',
    kinds: ['path'],
    applies: ({ isSpeltInCode, form }) => isSpeltInCode && form !== 'link' && form !== 'import',
    excuses: ['Uploads wait in `src/spool/`.'],
    leaves: ['Uploads wait in `src/inbox/`.'],
  },
  {
    id: 'shortened',
    kinds: ['path'],
    applies: ({ name, form }, { layout }) =>
      form !== 'link' && form !== 'import' && layout.named(posix.basename(name)).some((path) => isLongFor(path, name)),
    excuses: ['The pool is in `src/pool.ts`.'],
    leaves: ['The pool is in `docs/pool.ts`.'],
  },
]
