// What a heading or a label says about the text under it. The first row that matches counts.

import type { Category } from '@repolore/core'
import { fold, type SectionKind } from '@repolore/core/internal'

const SECTIONS: ReadonlyArray<readonly [SectionKind, RegExp]> = [
  ['discussion', /(?:discus|diskuss).*(?:decis|entscheid)|decis.*discus|[讨議]论?.*[决決]/],
  ['tasks', /^core tasks|\btasks (?:&|and) projects|tarefas|tareas|taches|aufgaben|任务|タスク/],
  ['overview', /^(?:tl;? ?dr|summary|overview|resum[eo]n?|zusammenfassung)$/],
  [
    'resources',
    /^(?:resources|documents?|references|links|sources|attendees|participants|people)\b|^(?:related )?files\b|^recursos|ressourcen|\bresources$|documentos|dokumente|资源|リソース/,
  ],
  [
    'todo',
    /next steps?|follow[- ]?ups?|\bto[- ]?dos?\b|action items|^(?:open|remaining|later|pending|not done|backlog|ideas|plan|blockers?|today)\b|proximos|prochaines|nachste|下一步|次のステップ/,
  ],
  [
    'gotcha',
    /gotcha|pitfall|caveat|watch out|\btraps?\b|warning|quirk|known issues|workaround|troubleshoot|armadilha|piege|fallstrick/,
  ],
  [
    'convention',
    /convention|convenc|konvention|pattern|\brules?\b|guideline|standards?\b|correction|practices|padroes|reglas?|regras?|regeln/,
  ],
  ['bug', /root cause|\bbugs?\b|^(?:cause|causa|ursache|solution|resolution|fix(?:es)?|incident)\b/],
  ['problem', /^(?:problem[as]?|issue)\b/],
  ['decision', /decisi?(?:on|ao|oes|ones)|entscheidung|rationale|trade-?offs?|consequences|[决決][定策]/],
  [
    'status',
    /^(?:\w+ )?status$|^(?:current )?state$|^(?:context|verification|checked|checks|steps|results|validation|progress|actions|changes|timeline|yesterday|done|impact|symptoms?)$|session log|work done|steps taken/,
  ],
]

/** What kind of section a heading opens. */
export const sectionKind = (heading: string): SectionKind => {
  const plain = fold(heading).replace(/^[^\p{L}]+|[^\p{L}]+$/gu, '')
  return SECTIONS.find(([, pattern]) => pattern.test(plain))?.[0] ?? 'other'
}

/** Labels that name a kind of statement and not its subject, with the category that they suggest. */
const ROLE_LABELS: ReadonlyArray<readonly [RegExp, Category | 'aside']> = [
  [/^(?:key |final )?(?:decision|decided|rationale|trade-?off)s?$/i, 'decision'],
  [/^(?:root cause|cause|fix|bug|solution|resolution|diagnosis)s?$/i, 'bug'],
  [/^(?:rule|convention|pattern|policy|standard|guideline|principle|invariant)s?$/i, 'convention'],
  [/^(?:lesson(?: learned)?|gotcha|caveat|trap|pitfall|warning|workaround|watch out|takeaway)s?$/i, 'gotcha'],
  [/^(?:note|reminder|finding|outcome|result|background|update|detail|observation|important)s?$/i, 'aside'],
]

/** What a label such as "Decision" or "Note" announces. One that names a subject gives nothing. */
export const labelRole = (label: string | undefined): Category | 'aside' | undefined =>
  ROLE_LABELS.find(([pattern]) => pattern.test(label ?? ''))?.[1]
