// The headings decide what a sync makes of the text under them: context, timelines and plans are never offered.

/** A note to fill in, by name. A comment is a hint, and is taken out. */
export const TEMPLATES = {
  decision: `# <!-- What was decided, in a few words -->

## Context
<!-- The problem, and what constrained the choice. -->

## Decision
<!-- One item each: what was chosen, instead of what, and why. -->

## Consequences
<!-- What is now harder, or must be kept in mind. -->
`,
  incident: `# <!-- What broke -->

## Impact

## Timeline

## Root cause
<!-- The cause and its fix, in a sentence that stands alone. -->

## Gotchas
<!-- What would mislead the next person. -->

## Follow-ups
`,
  runbook: `# <!-- The task -->

## Context
<!-- When to do it. -->

## Steps

## Verification

## Gotchas
`,
  standup: `# Stand-up

## Yesterday

## Today

## Blockers

## Decisions
`,
} as const

/** A filled template without its hints, and without the headings that were left empty. */
export const withoutHints = (text: string): string => {
  const hints =
    Object.values(TEMPLATES)
      .join('')
      .match(/<!--.*?-->/g) ?? []
  return hints
    .reduce((rest, hint) => rest.replaceAll(hint, ''), text)
    .replace(/^# *\n|^## .*\s*(?=^## |(?![\s\S]))/gm, '')
    .replace(/^# .*\s*(?![\s\S])/, '')
    .trim()
}
