// Phrases that the judge looks for. A phrase belongs here if it means the same in any project.
import { anyOf } from '@repolore/text/internal'

/** Why something happens or was chosen. */
export const CAUSE = anyOf(
  'because',
  'due to',
  'owing to',
  'caus(?:e[ds]?|ing)',
  'root cause',
  'since(?! (?:the )?(?:last|yesterday|monday|\\d))',
  'so that',
  'otherwise',
  'unless',
  'meaning',
  'requiring',
  'result(?:ed|ing|s) (?:in|from)',
  'stemm?(?:ed|ing|s) from',
  '(?:came|comes|arose|arises) (?:from|when)',
  'led to',
  'leads to',
  '(?:to|which) (?:prevents?|avoids?|eliminates?|stops?|guarantees?)',
  'prevent(?:s|ing)',
  'avoiding',
  'eliminating',
  'traced [^.]{3,80}? to',
  '(?:diagnosed|identified) [^.]{3,60}? as',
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
  'in place of',
  'as opposed to',
  'decided against',
  'no longer',
  'revers(?:ed|ing)',
  '(?:chose|selected|picked|opted for|settled on|preferred) [^,;]{1,80}? over',
  '(?:switched|migrated) [^,;]{0,60}?from [^;]{1,80}? to',
  'replaced [^,;]{1,80}? with',
  '(?<=, )(?:not|never)',
)

/** Something that holds from now on. */
export const RULE = anyOf(
  'always',
  'never',
  'must',
  "(?:do not|don't)",
  'ha(?:s|ve) to',
  'should (?:not|only|be|\\w+(?= ))',
  'may only',
  'only ever',
  'requires?',
  'needs',
  'from now on',
  'going forward',
  'permanently',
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
  'out[- ]of[- ]memory',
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
  'no effect',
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
  '(?:stopped|removes|removed|eliminated) (?:it|the \\w+)\\.$',
)

const WEEKDAY = '(?:mon|tues|wednes|thurs|fri|satur|sun)day'

/** The day's schedule. Nothing that depends on it is durable. */
export const MOMENT = anyOf(
  "today(?:'s)?",
  "tomorrow(?! ?'s)",
  'tonight',
  'yesterday',
  "(?:this|the) (?:morning|afternoon|evening)(?:'s)?",
  '(?:this|next|last|the following) (?:week|sprint|session|quarter)',
  '(?:within|later in) the week',
  'from home',
  `(?:on|until|by|before|for|to|next|this) ${WEEKDAY}`,
  `${WEEKDAY}'s`,
  'lunch',
  'stand-?up',
  'over the weekend',
  'for now',
  'for the (?:time being|moment|day)',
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
  'write-up',
  'meeting',
  'agenda',
  'slides?',
  'demo',
  'draft',
  'branch(?:es)?',
  'issues',
  'triage',
  'rebase',
  'changelog',
  'release notes',
  'description',
  'thread',
  'backlog item',
  'investigation',
  'for reference',
  'the team',
  'support team',
  'colleagues?',
  'sign-off',
  'scratch',
  'hotfix',
  'postmortem',
  'retro\\w*',
  'milestone',
  'newsletter',
  'announcement',
  '(?:weekly|status) update',
  'screen (?:capture|recording)',
  'inbox',
  'backlog',
  'presentation',
  'workshop',
  'questionnaire',
  'starter tasks?',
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
  'reproducible on',
  'was ready',
  'still (?:worked|passed|matched)',
  '(?:ensur(?:e|ing)|confirm(?:ing)?|verify(?:ing)?) (?:that )?[^,.;]{1,70}? (?:was|were|had|could|would)',
)

/** The routine that follows a piece of work. */
export const ROUTINE = anyOf(
  '(?:and|then|before) (?:then )?(?:re-?r[au]n|ran|push|past|post|attach|shar|sav|notifi|notify|inform|record|merg|request|open|clos)(?:ed|ing|ning)? (?:the|a|an|it|them|both)',
  '(?:was|were) (?:then )?(?:attached|pasted|posted|shared|saved|re-run)',
)

/** A reason that held only at the time. */
export const CIRCUMSTANCE = anyOf(
  '(?:was|were|had) (?:already|still)',
  'already (?:open|available|loaded|subscribed)',
  'not urgent',
  'limited time',
  'at that point',
  'this particular',
  'this time',
  'just this once',
  'wanting to',
)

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
  'padding (?:in|on|of)',
  'wording',
  'easier to (?:read|scan|follow|review)',
  'comments',
  'version (?:bump|number)',
  'warnings?',
  'tidy(?:ing)? up',
  'mistyped',
  'misspel\\w+',
  'failing (?:case|assertion)',
  'punctuation',
  'capitali[sz]ation',
  'debug (?:logging|output)',
  'housekeeping',
)

/** Work that is not done, or a question that is not settled. */
export const OPEN = anyOf(
  'todo',
  'tbd',
  'left open',
  'undecided',
  'no decision',
  'without (?:reaching|deciding|a decision)',
  'pending (?:\\w+ )?(?:feedback|review|approval|input)',
  'remains? (?:open|pending|to be)',
  '(?:still|yet) (?:needs?|to be)',
  'not yet',
  'follow-up',
  'revisit',
  'to (?:postpone|defer|investigate|look into|explore|evaluate|hold off|wait)',
  'the idea of',
  'whether (?:to|it|the)',
  'might',
  'probably',
  'perhaps',
  'in an attempt',
  'possibl[ey]',
  'suspect\\w*',
)

/** A decision that only arranges the day's work. */
export const CHORE =
  /^\w+ (?:to|against|on) (?:\w+ly )?(?:spend|write\w* (?:\w+ ){0,3}up|clos|answer|repl|respond|merg|submit|ship|schedul|meet|ask|invit|announc|present|escalat|prioriti[sz]\w+ the (?:ticket|review)|tackl|finish|complet|start with|focus|work on|look|reopen|assign|pair|describ|illustrat|demonstrat|explain|mention|book|timebox|circulat|triag|attach the|hold the next|stay (?:on|late)|redo|retak)/i
