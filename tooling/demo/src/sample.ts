import type { Tree } from '@repolore/testing'
import { fakeSecret } from '@repolore/testing'

/** Invented notes as Claude Code keeps them: mostly status, a profile, a token, a colleague, and a few things worth keeping. */
export const agentNotes = (root: string): Tree => ({
  'MEMORY.md': `# Memory

- [Who I work with](user_role.md) — prefers short answers
- [Importer](project_importer.md) — status, repeated invoices
- [Reports](feedback_reports.md) — streaming
`,
  'user_role.md': '---\ntype: user\n---\n\nPrefers short answers, and is looking for a flat near the station.\n',
  'project_importer.md': `---
type: project
---

## Status

- Reviewed the importer's logs and attached them to the ticket.
- The staging token is ${fakeSecret()}.
- Agreed that [Robin](people/robin.md) must own the exporter, because the importer is stable.

## Gotchas

- Always pass \`parseAmount\` the locale, because it silently reads a comma as a thousands mark.

## Repeated invoices

**Cause:** \`flushBatch\` in \`${root}/src/importer.ts\` runs again after a timeout.

**Fix:** Always pass a unique batch key, so that a retry cannot insert twice.
`,
  'feedback_reports.md': `---
type: feedback
---

Never buffer the output of \`writeReport\`, because large reports exhaust the heap.

**Why:** It came up on Tuesday.
`,
})

/** A decision record in the repository. */
export const RECORDS: Tree = {
  'docs/adr/0002-whole-pence.md': `# 2. Whole pence

Date: 2024-03-11

## Status

Accepted

## Context

The importer has grown, and now reads three feeds.

## Decision

We will keep \`ledger_rows\` totals in whole pence rather than decimals, because rounding drifted between imports.
`,
}
