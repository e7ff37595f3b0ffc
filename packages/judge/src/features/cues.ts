// Phrases that the judge looks for. A phrase belongs here if it means the same in any project.
import { anyOf, PROHIBITIONS, REASONS } from '@repolore/text/internal'

/** Why something happens or was chosen. */
export const CAUSE = anyOf(
  ...REASONS,
  'le(?:d|ads) to',
  'caus(?:e[ds]?|ing)',
  'root cause',
  'unless',
  'meaning',
  'requiring',
  'result(?:ed|ing|s) (?:in|from)',
  '(?:came|comes|arose|arises) (?:from|when)',
  '(?:to|which) (?:prevents?|avoids?|eliminates?|stops?|guarantees?)',
  'prevent(?:s|ing)',
  'avoiding',
  'traced [^.]{3,80}? to',
  'therefore',
  'had been \\w+ing',
  'which (?:had |has |was )?(?:made|makes|meant|means|left|leaves|broke|breaks|keeps)',
  '(?<=, )(?:as|so|or (?:it|they|the \\w+)|whereas)(?! (?:well|usual|planned|part|expected|requested|agreed|of|an? \\w+ (?:for|to)))',
)

/** What a choice is meant to achieve. Reports of chores say this as readily as decisions do, so it weighs little. */
export const PURPOSE = anyOf(
  'ensur(?:e|es|ing)',
  'to (?:keep|allow|preserve|protect|maintain)',
  'allowing',
  'keeping',
  'for (?:easier|better|faster|safer|simpler)',
)

/** Something that was turned down. */
export const ALTERNATIVE = anyOf(
  'rather than',
  'instead',
  'in favou?r of',
  'decided against',
  'no longer',
  'revers(?:ed|ing)',
  '(?:chose|selected|picked|opted for|settled on|preferred) [^,;]{1,80}? over',
  '(?:switched|migrated) [^,;]{0,60}?from [^;]{1,80}? to',
  'replaced [^,;]{1,80}? with',
  '(?<=, )(?:not|never)',
)

/** A choice, called by its name. */
export const DECISION = anyOf('decided', 'decision', 'agreed', 'determined', 'chose')

/** Something that holds from now on. */
export const RULE = anyOf(
  'always',
  ...PROHIBITIONS,
  'must',
  'ha(?:s|ve) to',
  'should (?:not|only|be|\\w+(?= ))',
  'requires?',
  'needs',
  'permanently',
  'from now on',
  '(?:convention|principle|policy|invariant|the rule) that',
  '(?<!by )(?:is|are) (?:now|only)',
  'now \\w+s',
  '(?<=^\\w+ )(?:that|on) (?:every|each|all|any)',
)

/** A way in which software goes wrong. */
export const FAILURE = anyOf(
  'silently',
  'fail(?:s|ures?)',
  'crash\\w*',
  'breaks?',
  'hangs?',
  'deadlocks?',
  'leak\\w*',
  'rac(?:e|es|ing)',
  'corrupt\\w*',
  'duplicate[sd]?',
  'twice',
  'double[- ]\\w+',
  'drift\\w*',
  'overflow\\w*',
  'los(?:t|es?|ing|s)',
  'stal(?:e|ls?|led)',
  'exhaust\\w*',
  'wrong(?:ly)?',
  'incorrect\\w*',
  'invalid',
  'mismatch\\w*',
  'truncat\\w+',
  'overwrit\\w+',
  'bypass\\w*',
  'ignor(?:es|ed)',
  'rejects',
  'refus\\w+',
  'throws?',
  'raises',
  'panics?',
  'times? out',
  'timed out',
  'conflicts',
  'outage',
  'unreliable',
  'flaky',
  'intermittent\\w*',
)

/** A remedy that was applied. */
export const REMEDY = anyOf(
  '(?:is|are) now',
  'now \\w+s',
  '(?<=, )by \\w+ing',
  '(?:addressed|fixed|resolved|corrected|solved|ended|cured) (?:by|it|this|the)',
  'the fix',
  'and (?:moved|changed|limited|switched|made|replaced)',
)

const WEEKDAY = '(?:mon|tues|wednes|thurs|fri|satur|sun)day'

/** The day's schedule. Nothing that depends on it is durable. */
export const MOMENT = anyOf(
  "today(?:'s)?",
  "tomorrow(?! ?'s)",
  "(?:this|the) (?:morning|afternoon|evening)(?:'s)?",
  '(?:this|next|last|the following) (?:week|sprint|session|quarter)',
  `(?:on|until|by|before|for|to|next|this) ${WEEKDAY}`,
  `${WEEKDAY}'s`,
  'lunch',
  'for now',
  'temporar(?:y|ily)',
  '(?:end|rest) of the (?:day|week|night|session)',
  '(?:in|during|of|for) the (?:session|call|meeting|exercise)',
  'later in the',
  'afterwards',
  'so far',
  'briefly',
)

/** The paperwork around code. */
export const PROCESS = anyOf(
  'pull requests?',
  'PRs?',
  'tickets?',
  '(?:code )?review(?:s|ers?)?',
  '(?:team|incident|slack) channel',
  'screenshots?',
  'spreadsheet',
  'meeting',
  'agenda',
  'slides?',
  'demo',
  'draft',
  'branch(?:es)?',
  'issues',
  'rebase',
  'changelog',
  'release notes',
  'description',
  'thread',
  'investigation',
  'the team',
  'support team',
  'colleagues?',
  'sign-off',
  'scratch',
  'hotfix',
  'retro\\w*',
  'milestone',
  'newsletter',
  'announcement',
  'inbox',
  'backlog',
  'presentation',
)

/** A check that came out as expected. */
export const ALL_CLEAR = anyOf(
  '(?:tests?|suite|checks?|runs?|build|cases?|pipeline|ci) (?:\\w+ ){0,3}(?:pass(?:ed|es)?|green|succeeded)',
  'pass(?:es|ed) (?:on|in|locally)',
  'as expected',
  'successfully',
  'cleanly',
  'no (?:errors|issues|findings|changes|further|new|regressions)',
  'nothing (?:further|new|else|needed|unusual)',
  'unchanged',
  'unaffected',
  'unrelated',
  'was ready',
  '(?:ensur(?:e|ing)|confirm(?:ing)?|verify(?:ing)?) (?:that )?[^,.;]{1,70}? (?:was|were|had|could|would)',
)

/** The routine that follows a piece of work. */
export const ROUTINE = anyOf(
  '(?:and|then|before) (?:then )?(?:re-?r[au]n|ran|push|past|post|attach|shar|sav|notifi|notify|inform|record|merg|request|open|clos)(?:ed|ing|ning)? (?:the|a|an|it|them|both)',
  '(?:was|were) (?:then )?(?:attached|pasted|posted|shared|saved|re-run)',
)

/** A reason that held only at the time. */
export const CIRCUMSTANCE = anyOf('(?:was|were|had) (?:already|still)', 'already (?:open|available|loaded|subscribed)')

/** Changes that teach nothing. */
export const TRIVIA = anyOf(
  'typos?',
  'spelling',
  'lint(?:er|ing)?',
  'formatting',
  'whitespace',
  'indentation',
  'unused',
  'import order',
  '(?:merge|lockfile) conflicts?',
  'readability',
  'cosmetic',
  'wording',
  'easier to (?:read|scan|follow|review)',
  'comments',
  'version (?:bump|number)',
  'warnings?',
  'misspel\\w+',
  'debug (?:logging|output)',
)

/** Work that is not done, or a question that is not settled. */
export const OPEN = anyOf(
  'todo',
  'tbd',
  '(?:still|yet) (?:needs?|to be)',
  'not yet',
  'follow-up',
  'revisit',
  'to (?:postpone|defer|investigate|look into|explore|evaluate|hold off|wait)',
  'whether (?:to|it|the)',
  'might',
  'probably',
  'possibl[ey]',
  'suspect\\w*',
)

/** An order that matters, or things that must agree. */
export const CONSTRAINT = anyOf(
  'before',
  'only (?:if|when|after|in|on)',
  'in sync',
  'must match',
  'both',
  'at (?:most|least)',
  'source of truth',
  'exactly',
  'every',
  'explicit(?:ly)?',
  'without',
)

/** Something that looks like a mistake, and is not. */
export const DELIBERATE = anyOf(
  'deliberate(?:ly)?',
  'intentional(?:ly)?',
  'on purpose',
  'by design',
  'not a bug',
  'false positives?',
)

/** An assistant's manner, its permissions and its own notes, or the tastes of the person who uses it. */
export const ASSISTANT = anyOf(
  "(?:the )?user(?:'s)? (?:\\w+ly )?(?:prefers?|wants?|likes?|expects?|asked|said|approv\\w+|confirm\\w+|preference)",
  'ask(?:ing)? (?:the user|first|before|for (?:permission|confirmation|approval))',
  '(?:sub-?agents?|claude|codex|the assistant)',
  '(?:bash|edit|write|read|powershell) tool',
  'memory (?:files?|bank|notes?)',
  '(?:concise|terse|verbose|emojis?|tone)',
  '(?:my|me)',
  'I',
  'conversation',
)

/** One person's computer. */
export const MACHINE =
  /\b(?:this|my|the user's|dev) (?:\w+ )?(?:machine|laptop|mac|box|environment|shell|sandbox)\b|\b(?:homebrew|wsl|git bash|on PATH|not installed)\b|\/(?:Users|home|opt)\/|\b[A-Z]:\\/i

/** A statement in the present tense. */
export const BEHAVIOUR = anyOf(
  'is',
  'are',
  'has',
  'does',
  'do not',
  'cannot',
  'can',
  "isn't",
  "aren't",
  "doesn't",
  "won't",
  "can't",
)
