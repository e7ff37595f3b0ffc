// The parts that people give a lesson or a decision. A name belongs here if it says what a part is for, not what it is about.

/** What a labelled part does for its lesson. `detail` is never a fact: a date, a file, a status. */
export type Role = 'problem' | 'cause' | 'fix' | 'rule' | 'use' | 'detail'

const ROLES: ReadonlyArray<readonly [Role, RegExp]> = [
  [
    'problem',
    /^(?:the )?(?:problem|issue|symptoms?|error|bug|mistake|failure(?: mode)?|challenge|what (?:happened|went wrong)|situation|wrong)$/,
  ],
  [
    'cause',
    /^(?:the )?(?:root[- ]causes?|causes?|why(?: (?:it|this) (?:matters|works|happened|happens)(?: here)?)?|reason(?:ing)?|rationale|explanation)$/,
  ],
  [
    'fix',
    /^(?:the )?(?:(?:correct |final )?(?:fix|solution)(?: applied)?|resolution|work-?around|mitigation|remedy|correction|correct(?: approach| pattern)?|action|what to do(?: instead)?)$/,
  ],
  [
    'rule',
    /^(?:the |key )?(?:rule|lesson(?: learn(?:ed|t))?|learning|insight|takeaway|prevention(?: rule)?|decision(?: outcome)?|decided|pattern|convention|principle|gotcha)$/,
  ],
  ['use', /^how to (?:apply|avoid|use)$/],
  [
    'detail',
    /^(?:date|status|category|severity|priority|confidence|tags?|trigger|evidence|deciders?|authors?|source|locations?|paths?|files?(?: \w+)?|commits?|branch|pr|related|see(?: also)?|ref(?:erence)?s?|links?|(?:last )?updated|version|result|verification|verified|impact|technical story)$/,
  ],
]

/** Words after a role that only say that it lasts, as in "Rule going forward". */
const FROM_NOW_ON = / (?:going forward|from now on|(?:for )?next time|for (?:the )?future|to (?:follow|remember))$/

/** The role that a label or a heading names. */
export const roleOf = (name: string | undefined): Role | undefined => {
  const plain = name
    ?.toLowerCase()
    .replace(/\(.*\)|^[^\p{L}]+|[^\p{L}]+$/gu, '')
    .replace(FROM_NOW_ON, '')
    .trim()
  return plain ? ROLES.find(([, pattern]) => pattern.test(plain))?.[0] : undefined
}

/** Under one of these, a statement alone says the opposite of the truth. */
export const CONTRARY: RegExp =
  /❌|🚫|\b(?:don'?ts?|do(?:es)? not|not to|never|avoid|anti-?patterns?|mistakes|wrong|bad|failed|did(?:n't| not) work|false positives?|rejected|alternatives?|options?|considered|ruled out|out of scope|non-goals?|forbidden|deprecated|old|before)\W*$|^\W*(?:don'?ts?|do not|avoid|anti-?patterns?|failed|false positives?|rejected|alternatives?|options?|considered|pros and cons|what not|what did(?:n't| not))\b/iu
