// What a heading or a label says about the text under it. The first row that matches counts.

import type { Category } from '@repolore/core'
import { fold, type SectionKind } from '@repolore/core/internal'
import { applies, oneOf, type TextRule } from './rule.ts'

const anyPattern = (...patterns: ReadonlyArray<RegExp>): RegExp =>
  new RegExp(oneOf(...patterns.map(({ source }) => source)))

/** The kinds of section. A pattern sees the heading in lower case, without accents and the marks around it. */
export const SECTIONS: ReadonlyArray<TextRule & { readonly id: SectionKind }> = [
  {
    id: 'discussion',
    pattern: /(?:discus|diskuss).*(?:decis|entscheid)|decis.*discus|[讨議]论?.*[决決]/,
    matches: ['key discussions & decisions', 'diskussionen und entscheidungen'],
    rejects: ['decisions'],
  },
  {
    id: 'tasks',
    pattern: /^core tasks|\btasks (?:&|and) projects|tarefas|tareas|taches|aufgaben|任务|タスク/,
    matches: ['core tasks & projects', 'tarefas principais'],
    rejects: ['background tasks'],
  },
  {
    id: 'overview',
    pattern: /^(?:tl;? ?dr|summary|overview|resum[eo]n?|zusammenfassung)$/,
    matches: ['tl;dr', 'summary'],
    rejects: ['summary tables'],
  },
  {
    id: 'resources',
    pattern: anyPattern(
      /^(?:resources|documents?|references|links|sources|attendees|participants|people)\b/,
      /^(?:related )?files\b|\bresources$/,
      /^recursos|ressourcen|documentos|dokumente|资源|リソース/,
    ),
    matches: ['documents & code reviewed', 'related files', 'other resources'],
    rejects: ['large files', 'documentation rules'],
  },
  {
    id: 'todo',
    pattern: anyPattern(
      /next steps?|follow[- ]?ups?|\bto[- ]?dos?\b|action items/,
      /^(?:open|remaining|later|pending|not done|backlog|ideas|plan|blockers?|today)\b/,
      /proximos|prochaines|nachste|下一步|次のステップ/,
    ),
    matches: ['next steps', 'open questions', 'proximos passos'],
    rejects: ['openapi', 'query plan'],
  },
  {
    id: 'gotcha',
    pattern: anyPattern(
      /gotcha|pitfall|caveat|watch out|\btraps?\b|warning|quirk|known issues|workaround|troubleshoot/,
      /armadilha|piege|fallstrick/,
    ),
    matches: ['gotchas', 'known issues'],
    rejects: ['bootstrap'],
  },
  {
    id: 'convention',
    pattern: anyPattern(
      /convention|pattern|\brules?\b|guideline|standards?\b|correction|practices/,
      /convenc|konvention|padroes|reglas?|regras?|regeln/,
    ),
    matches: ['coding conventions', 'rules'],
    rejects: ['rulers'],
  },
  {
    id: 'bug',
    pattern: /root cause|\bbugs?\b|^(?:cause|causa|ursache|solution|resolution|fix(?:es)?|incident)\b/,
    matches: ['root cause', 'fixes'],
    rejects: ['debugging', 'fixtures'],
  },
  { id: 'problem', pattern: /^(?:problem[as]?|issue)\b/, matches: ['problem'], rejects: ['token issuer'] },
  {
    id: 'decision',
    pattern: /decisi?(?:on|ao|oes|ones)|entscheidung|rationale|trade-?offs?|consequences|[决決][定策]/,
    matches: ['architecture decisions', 'trade-offs'],
    rejects: ['precision'],
  },
  {
    id: 'status',
    pattern: anyPattern(
      /^(?:\w+ )?status$|^(?:current )?state$|session log|work done|steps taken/,
      /^(?:context|verification|checked|checks|steps|results|validation|progress)$/,
      /^(?:actions|changes|timeline|yesterday|done|impact|symptoms?)$/,
    ),
    matches: ['build status', 'progress', 'symptoms'],
    rejects: ['status codes', 'state machine'],
  },
]

/** What kind of section a heading opens. */
export const sectionKind = (heading: string): SectionKind => {
  const plain = fold(heading).replace(/^[^\p{L}]+|[^\p{L}]+$/gu, '')
  return SECTIONS.find((rule) => applies(rule, plain))?.id ?? 'other'
}

/** Labels that name a kind of statement and not its subject, by the category that they suggest. */
export const ROLE_LABELS: ReadonlyArray<TextRule & { readonly id: Category | 'aside' }> = [
  {
    id: 'decision',
    pattern: /^(?:key |final )?(?:decision|decided|rationale|trade-?off)s?$/i,
    matches: ['Key decision'],
    rejects: ['Decision engine'],
  },
  {
    id: 'bug',
    pattern: /^(?:root cause|cause|fix|bug|solution|resolution|diagnosis)s?$/i,
    matches: ['Root cause'],
    rejects: ['DNS resolution'],
  },
  {
    id: 'convention',
    pattern: /^(?:rule|convention|pattern|policy|standard|guideline|principle|invariant)s?$/i,
    matches: ['Rule'],
    rejects: ['Retry policy'],
  },
  {
    id: 'gotcha',
    pattern: /^(?:lesson(?: learned)?|gotcha|caveat|trap|pitfall|warning|workaround|watch out|takeaway)s?$/i,
    matches: ['Lesson learned'],
    rejects: ['Compiler warnings'],
  },
  {
    id: 'aside',
    pattern: /^(?:note|reminder|finding|outcome|result|background|update|detail|observation|important)s?$/i,
    matches: ['Note'],
    rejects: ['Background jobs'],
  },
]

/** What a label such as "Decision" or "Note" announces. One that names a subject gives nothing. */
export const labelRole = (label: string | undefined): Category | 'aside' | undefined =>
  ROLE_LABELS.find((rule) => applies(rule, label ?? ''))?.id
