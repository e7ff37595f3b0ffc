// A developer's verbs by what they report. A part-of-speech tagger mistakes many of them ("Set", "Split", "Rebased").

/** What a statement's main verb does. */
export type VerbKind = 'decide' | 'prescribe' | 'fix' | 'discover' | 'change' | 'restate' | 'intend' | 'activity'

/** Base forms. An unlisted verb in the past tense counts as a plain change. */
export const VERBS: Readonly<Record<VerbKind, string>> = {
  decide: `decide choose opt settle select adopt agree reject abandon reverse revert prioritize conclude elect rule
    favor prefer retire deprecate forbid ban`,
  prescribe: 'establish standardize mandate codify formalize enforce reaffirm',
  fix: 'fix resolve diagnose trace correct eliminate solve repair patch pinpoint cure mitigate remedy attribute root-cause track',
  discover:
    'discover find learn realize identify determine uncover note observe notice flag warn caution hit recognize',
  change: `switch move replace change make remove drop limit restrict pin cap disable enable split isolate introduce
    implement configure set keep stop prevent migrate separate consolidate raise lower increase reduce add define scope route
    refactor rework rewrite redesign`,
  restate: 'confirm reconfirm clarify explain document record reiterate point verify state emphasize stress',
  intend:
    'plan propose consider weigh suggest discuss explore evaluate debate brainstorm investigate begin start continue defer postpone intend need want',
  activity: `review read open close view browse navigate inspect examine re-examine check cross-check look skim search watch monitor
    run re-run rerun execute test retest benchmark profile measure time compare analyze reproduce replay step query list count
    capture export import upload download paste copy save share post send reply respond answer ask request inform notify announce
    message email call attend join meet present demo draft write author summarize prepare schedule arrange organize reorganize
    categorize triage assign acknowledge comment approve merge push pull commit rebase cherry-pick tag release publish deploy
    redeploy ship install reinstall upgrade update bump clone create generate regenerate initialize scaffold build rebuild restart
    reboot launch load reload refresh clear clean tidy format reformat rename reorder delete restore recreate reseed seed apply
    trigger toggle retrieve fetch collect gather render print submit file log sign connect access visit work spend engage
    participate complete finish finalize validate edit adjust tweak polish reconcile try attempt walk follow provide receive
    use focus conduct perform sketch outline research study sample simulate exercise rehearse annotate label archive extend convert
    type bisect redraw reprocess squash transcribe calculate`,
}

/** Past forms that do not end in -ed, with their base. */
export const IRREGULAR_PAST: Readonly<Record<string, string>> = {
  chose: 'choose',
  found: 'find',
  learnt: 'learn',
  made: 'make',
  kept: 'keep',
  ran: 'run',
  're-ran': 'run',
  reran: 'run',
  wrote: 'write',
  rewrote: 'rewrite',
  built: 'build',
  rebuilt: 'build',
  sent: 'send',
  resent: 'send',
  met: 'meet',
  spent: 'spend',
  began: 'begin',
  forbade: 'forbid',
  took: 'take',
  gave: 'give',
  left: 'leave',
  went: 'go',
  had: 'view',
  saw: 'view',
  held: 'attend',
  brought: 'bring',
  drew: 'sketch',
  told: 'inform',
  sat: 'attend',
  led: 'attend',
}

/** Verbs whose past is their base form. In a summary they report, and in a note they instruct. */
export const UNCHANGING: ReadonlySet<string> = new Set([
  'set',
  'split',
  'put',
  'cut',
  'hit',
  'read',
  'reset',
  'let',
  'shut',
])
