// The words of decision records, in lower case. A word belongs here if it means the same in any project's records.
// A status that is missing is not understood, which keeps its record from the judge, so a gap errs on the safe side.

import type { RecordStatus } from '@repolore/core/internal'

/** A list whose entries may hold spaces. A line takes one language, or several that have few words. */
const list = (...lines: ReadonlyArray<string>): Array<string> => lines.flatMap((line) => line.split(', '))

/** The names of the field that holds a record's status. */
export const STATUS_LABELS: ReadonlySet<string> = new Set(
  list(
    'status, state, adr status, decision status, record status, current status, lifecycle',
    'estado, estatus, situação, statut, état, stato, zustand, stan, stav, tila, durum, állapot, trạng thái',
    'статус, состояние, стан, 状态, 狀態, 状態, ステータス, 상태',
  ),
)

/** The names of the field that holds the day of the decision. */
export const DATE_LABELS: ReadonlySet<string> = new Set(
  list('date, decided, decided on, decision date, created, fecha, data, datum, дата, 日期, 日付, 날짜'),
)

/** The sections that hold fields about the whole record, as its head does. */
export const HEAD_SECTIONS: ReadonlySet<string> = new Set(
  list('metadata, meta, header, document information, document control, status and date, status & date'),
)

/** The sections that relate the whole record to others. */
export const LINK_SECTIONS: ReadonlySet<string> = new Set(
  list('links, references, related, related decisions, related adrs, more information, see also'),
)

/** The words that a status opens with. A `*` stands for any ending, as of gender. */
export const STATUS_WORDS: Readonly<Record<Exclude<RecordStatus, 'unknown' | 'none'>, ReadonlyArray<string>>> = {
  accepted: list(
    'accepted, approved, adopted, agreed, decided, ratified, confirmed, final, finalized, finalised, amended, revised',
    'active, current, in effect, in force, implementable, implemented, shipped, done, complete, completed',
    'aceptad*, aprobad*, vigente, aceit*, aprovad*, accepté*, adopté*, validé*, accettat*, approvat*',
    'akzeptiert, angenommen, beschlossen, geaccepteerd, zaakceptowan*, przyjęt*, принят*, прийнят*',
    '已接受, 接受, 已采纳, 采纳, 已採納, 已批准, 已通过, 採用, 採択, 承認, 承認済み, 승인, 승인됨, 채택, 채택됨',
  ),
  proposed: list(
    'proposed, proposal, draft, drafted, pending, provisional, tentative, open, undecided, wip, work in progress',
    'in progress, in review, under review, in discussion, under discussion, in consideration, under consideration',
    'awaiting, deferred, postponed, on hold, rfc, not yet',
    'propuest*, borrador, pendiente, propost*, rascunho, pendente, proposé*, brouillon, bozza',
    'vorgeschlagen, entwurf, voorgesteld, proponowan*, zaproponowan*, предложен*, черновик',
    '提议, 提议中, 提案, 提案中, 草案, 草稿, 待定, 検討中, 保留, 제안, 제안됨, 초안',
  ),
  rejected: list(
    'rejected, declined, refused, withdrawn, abandoned, cancelled, canceled, dropped',
    'not accepted, not approved, not adopted',
    'rechazad*, rejeitad*, rejeté*, refusé*, rifiutat*, abgelehnt, verworfen, afgewezen, odrzucon*, отклон*',
    '已拒绝, 拒绝, 已否决, 否决, 却下, 棄却, 不採用, 거부, 거부됨, 기각',
  ),
  superseded: list(
    'superseded, superceded, superseeded, replaced, obsoleted by',
    'reemplazad*, sustituid*, substituíd*, remplacé*, sostituit*, ersetzt, abgelöst, vervangen, zastąpion*, замен*',
    '已取代, 被取代, 已被取代, 已替代, 置換, 置換済み, 대체됨',
  ),
  deprecated: list(
    'deprecated, obsolete, obsoleted, retired, reverted, reversed, revoked, outdated, archived',
    'obsolet*, deprecad*, descontinuad*, déprécié*, obsolète, deprecat*, veraltet, verouderd, wycofan*, устарел*',
    '已废弃, 废弃, 已弃用, 弃用, 廃止, 非推奨, 폐기, 폐기됨',
  ),
}

/** The words which say that only a part of a record is meant. */
export const PART_WORDS: ReadonlyArray<string> = list(
  'partial*, partly, in part, parts, part, portion*, only, except, section*, clause*, paragraph*',
  'parcial*, partiel*, teilweise, częściow*, частично, 部分, 一部, 부분',
)

/** The words that the name or the title of an unfilled template is made of. */
export const TEMPLATE_WORDS: ReadonlySet<string> = new Set(
  list('template, adr, madr, architecture, architectural, decision, record, minimal, bare, full, short, long, md'),
)

/** The verbs with which a record says that it replaces the one that it names next. */
export const SUPERSEDING_VERBS: ReadonlyArray<string> = list(
  'supersedes, supercedes, superseedes, replaces, obsoletes',
  'reemplaza al, reemplaza a, reemplaza, sustituye al, sustituye a, sustituye, substitui o, substitui a, substitui',
  "remplace l', remplace l’, remplace, sostituisce l', sostituisce, ersetzt, vervangt, zastępuje, заменяет, 取代, 替代",
)
