// Signs that a name is an invention, or something that is still to be made. History outweighs them: what the
// repository once had under that very name was not made up.

import { posix } from 'node:path'
import { splitWords } from '@repolore/core/internal'
import { wordSet } from '@repolore/text/internal'
import { endsIn, SOURCE_FILE, tidy } from '../layout.ts'
import type { Case } from '../model.ts'
import { type Excuse, either, says, shows } from './excuse.ts'

/** Words that people put where a real name would go. */
const STAND_INS = wordSet(`your my foo bar baz qux some something specific here thing whatever placeholder
xyz abc mm dd yyyymmdd`)
/** A letter that stands for each digit of a number, as in `ADR-NNN`. */
const FILLER = /^([xyzn])\1*$/
/** So are these, but real files have them too. A tree that is mostly true lists real files. */
const KINDS_OF_THING = wordSet('example sample name new path file filename folder dir module feature component a b')
/** In `feature-flags` and `path_utils` such a word tells what sort of things a real file holds. */
const SORT_OF_THINGS = /^(?:path|file|module|feature|component)[-_](?!tests|specs|names)(?=[a-z]+s\.)/
const OWNED = /^(?:my|your)(?:app|module|project|package|plugin|service|test|file|feature|script|tool)$/

const partsOf = (path: string): Array<string> => tidy(path).split('/')

/** Whether a path has all the parts of another in their order, with more between them. */
const isLongFor = (path: string, short: string): boolean =>
  partsOf(path).reduce((rest, part) => (rest[0] === part ? rest.slice(1) : rest), partsOf(short)).length === 0

/** In "add a widget to `tui.py`" the widget is new, and the file is not. */
const isAddedTo = ({ kind, name, before, past }: Case): boolean => {
  if (kind === 'path' && !SOURCE_FILE.test(name)) return false
  // "Add a test in" may also start a file, so there only history can tell.
  return /\badd (?:to |.* to \W*$)/i.test(before) || (past !== undefined && /\b(?:in|to) \W*$/.test(before))
}

/** What need never have existed. */
export const MADE_UP: ReadonlyArray<Excuse<Case>> = [
  {
    id: 'placeholder',
    applies: ({ kind, name, form }, { layout }) => {
      // A folder that is there may be called anything.
      const parts = name.startsWith(':') ? name.split(':').slice(-1) : partsOf(name)
      const unknown = parts.filter((part, at, all) => at === all.length - 1 || layout.named(part).length === 0)
      const words = unknown.flatMap((part) => splitWords(part.replace(SORT_OF_THINGS, '').replace(/(?<=.)\.\w+$/, '')))
      const standsIn = (word: string): boolean =>
        STAND_INS.has(word) || FILLER.test(word) || OWNED.test(word) || (form !== 'tree' && KINDS_OF_THING.has(word))
      return (
        kind !== 'glob' && kind !== 'version' && (/[[\]()<>{}*$~…]|\.{3}/.test(unknown.join()) || words.some(standsIn))
      )
    },
    excuses: [
      'Tests go in `src/test_EventNameHere.py`.',
      'Run `npm run my-script`.',
      'Plans are in `docs/PLAN-xxxxxx/`.',
    ],
    leaves: ['Tests go in `src/test_events.py`.', 'See `src/feature-flags.ts`.'],
  },
  {
    id: 'example',
    applies: either(
      says(['before', 'leads'], String.raw`e\.?g\.?|ex\.?|examples?|such as|like|for instance|say|imagine|suppose`),
      says(['heading'], 'examples?|templates?|tutorial|walkthrough'),
    ),
    excuses: ['Keep one file a topic, such as `docs/deploys.md`.'],
    leaves: ['`docs/deploys.md` has an example.'],
  },
  {
    id: 'naming-rule',
    kinds: ['path', 'symbol'],
    applies: says(
      ['before', 'leads', 'heading'],
      'naming|named|(?:camel|pascal|snake|kebab|lower|upper)[-_ ]?case|suffix|prefix|(?:pattern|format)(?=\\W*$)',
    ),
    excuses: ['Files are in kebab-case: `src/row-reader.ts`.'],
    leaves: ['Rows are read in `src/row-reader.ts`.'],
  },
  {
    id: 'to-be-made',
    kinds: ['path', 'symbol'],
    applies: (subject) =>
      subject.form !== 'tree' &&
      !isAddedTo(subject) &&
      says(
        ['before', 'leads', 'heading'],
        'creat\\w+|add(?:s|ed|ing)?|new|writ(?:e|es|ing|ten)|sav(?:e|es|ed)|stor(?:e|es|ed)|cop(?:y|ies)|put|place',
        'produces?|emits?|exports?|downloads?|scaffolds?|mkdir|touch|cp|mv|rm|tee|-o|--out\\w*',
      )(subject),
    excuses: ['Create `src/totals.ts` for it.', '```sh\nmkdir src/totals/\n```'],
    leaves: ['`src/totals.ts` creates the sums.', 'Add a reader to `rows.ts`.', 'Add it to `src/totals.ts`.'],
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
    id: 'folder-of-a-tool',
    kinds: ['path'],
    // git keeps no empty folder, and a tool makes its own when it needs one.
    applies: shows(['name'], /^\.(?!github\/)\w.*\/$/),
    excuses: ['Plans go in `.cursor/plans/`.'],
    leaves: ['Plans go in `docs/plans/`.'],
  },
  {
    id: 'spelt-in-code',
    kinds: ['path'],
    // A program writes data, and seldom source code.
    applies: ({ isSpeltInCode, form, name, past }) =>
      isSpeltInCode && form !== 'link' && form !== 'import' && !(past && SOURCE_FILE.test(name)),
    excuses: ['Uploads wait in `src/spool/`.'],
    leaves: ['Uploads wait in `src/inbox/`.', 'The SQL is in `src/queries/`.'],
  },
  {
    id: 'shortened',
    kinds: ['path'],
    applies: ({ name, form }, { layout }) => {
      // A path that starts at the root is given in full.
      const isFromRoot = form !== 'tree' && layout.has(partsOf(name)[0] ?? '')
      const isMeant = isFromRoot ? endsIn : isLongFor
      const meant = layout.named(posix.basename(tidy(name))).filter((path) => isMeant(path, name))
      // A tree gives a file's full path, unless it draws what each of several folders holds.
      const least = form === 'tree' && !name.endsWith('/') ? 2 : 1
      return form !== 'link' && form !== 'import' && meant.length >= least
    },
    excuses: ['The first query is in `db/index.ts`.'],
    leaves: ['The pool is in `src/pool.ts`.', '```\nsrc/\n  importer.ts\n  pool.ts\n```'],
  },
]
