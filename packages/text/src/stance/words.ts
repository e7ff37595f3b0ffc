// The words by which two facts on one subject differ. A word belongs here if it means the same in any project.

/** Words that turn a clause round. */
export const NEGATION: RegExp =
  /\b(?:never|not|no|cannot|\w+n['’]t|dont|avoid\w*|without|stop(?:ped)?(?= \w+ing)|forbid\w*|disabled?|exclud(?:e[ds]?)|banned|prohibited|disallowed|nobody|nothing|dropped|removed|deleted|retired|abandoned|deprecated|gone)\b/gi

/** Words that tell that something was otherwise before. */
export const CHANGE: RegExp =
  /\b(?:now|no longer|any ?more|after all|(?:switch|mov|migrat|chang|relocat|replac|revert|revers|rais|lower|increas|reduc|halv|doubl|bump|upgrad|downgrad|supersed)ed|dropped|stop(?:ped)? \w+ing|correction|was wrong)\b/i

/** Each row holds the words for two opposites, apart by a bar. */
export const OPPOSITES: ReadonlyArray<string> = [
  'on | off',
  'true | false',
  'allow allowed accept permit | deny denied reject block refuse',
  'inclusive | exclusive',
  'required mandatory | optional',
  'inside within | outside',
  'sync synchronous synchronously | async asynchronous asynchronously background',
  'public | private',
  'safe | unsafe',
  'mutable | immutable',
  'sensitive | insensitive',
  'automatic automatically | manual manually',
  'open | closed',
  'ascending | descending',
  'lowercase lower | uppercase upper',
  'absolute | relative',
  'eager eagerly | lazy lazily',
  'parallel concurrently | serially sequentially serial sequential',
  'tabs | spaces',
  'big | little',
  'above | below',
]

/** Numbers that people write as words. */
export const NUMBER_WORDS: ReadonlyArray<string> =
  'zero one two three four five six seven eight nine ten eleven twelve'.split(' ')

/** Units of time, in seconds. */
export const SECONDS: ReadonlyArray<readonly [RegExp, number]> = [
  [/^(?:ms|milliseconds?)$/, 0.001],
  [/^(?:s|secs?|seconds?)$/, 1],
  [/^(?:mins?|minutes?)$/, 60],
  [/^(?:h|hrs?|hours?)$/, 3600],
  [/^days?$/, 86_400],
  [/^weeks?$/, 604_800],
  [/^months?$/, 2_592_000],
]

/** Verbs and fillers that one writer uses and another leaves out of the same claim. */
export const LIGHT_WORDS: string = `always add enable include apply call come done get go happen keep kept live make need please prefer put run set start stay still store take use
using write written longer anymore now new old code value decided agreed switched moved migrated changed relocated replaced raised lowered increased reduced halved doubled bumped`
