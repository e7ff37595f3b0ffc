import { wordSet } from './word-lists.ts'

/** Words that carry grammar, not a subject. */
export const FUNCTION_WORDS = wordSet(`
a about above across after again against ahead all along already also always am an and another any anything are around as at
back be because been before behind being below between both but by can cannot could did do does doing done down due during
each either else even ever every everything few for from further had has have having he her here him his how however i if in
including inside instead into is it its itself just least less longer may me meaning might more most much must my neither never
no nor not nothing now of off on once one only onto or other otherwise our out over own per rather same shall she should
since so some something specifically still such than that the their them then there therefore these they this those though
three through throughout to too two under unless until up upon us very via was we were what whatever when whenever where whereas
whether which while who whose why will with within without would yet you your
`)

/** Words that nearly every repository and every work summary has, so that they are evidence of none. */
export const GENERIC_WORDS = wordSet(`
action add admin api app application asset base bin branch bug build cache call case change check ci class cli client cmd code
command commit common compose component config configuration constant context controller core create css data database db debug default
delete dependency deploy deployment design dev development directory doc docker dockerfile documentation entry env environment error event
example feature field file fix fixture folder format function gemfile get git github gitignore go handler helper hook html http id
implementation index info infrastructure init initial input integration internal issue item job js json key layout lib library license line lint
list load local lock log logic main make makefile manage management meta method middleware migration mod mode model module name new
node note number object option order output package page path pipeline pkg plan process prod production project provider public py
pyproject read readme release repo repository request requirement resource response result review route rs rule run schema script server service
session set setting setup shared source spec src start state static status step store string structure style support system
table task template test time toml tool ts tsconfig type update url use user util value version view web work worker workflow workspace
write yaml yml cargo composer application angular vite vitest jest eslint prettier turbo pnpm npm conftest
`)
