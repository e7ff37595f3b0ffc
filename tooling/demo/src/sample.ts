import { daysAgo, fakeSecret, type SampleMemory } from '@repolore/testing'

/** Three invented summaries in Pieces' shape: mostly activity, some private matters, and a few things worth keeping. */
export const sampleMemories = (root: string): Array<SampleMemory> => [
  {
    title: 'Lanternfish Importer Fixes',
    created: daysAgo(3),
    body: `### **TLDR**
The morning went to repeated invoices in Lanternfish.

### **Core Tasks & Projects**
- Reviewed the importer's logs and attached them to the ticket.
- Fixed repeated invoices in \`${root}/src/importer.ts\`, caused by \`flushBatch\` running again after a timeout, by adding a unique batch key.
- Saved the token ${fakeSecret()} in Notes.

### **Key Discussions & Decisions**
- **Amounts:** Decided to keep \`ledger_rows\` totals in whole pence rather than decimals, because rounding drifted between imports.
- Agreed to merge the importer branch after lunch rather than now, due to a busy pipeline.

### **Next Steps**
- Add a test for a slow database.`,
  },
  {
    title: 'Report Exports & Flat Hunting',
    created: daysAgo(2),
    body: `### **Core Tasks & Projects**
- You discovered that \`parseAmount\` silently reads a comma as a thousands mark unless the locale is passed.
- You compared three flats near the station.

### **Key Discussions & Decisions**
- Established that \`writeReport\` must always stream its output, since large reports exhaust the heap.
- Decided to take the smaller flat rather than the larger one, because the rent is lower.`,
  },
  {
    title: 'Lanternfish Planning',
    created: daysAgo(1),
    body: `### **Key Discussions & Decisions**
- Confirmed that \`ledger_rows\` totals are kept in whole pence to avoid rounding drift.
- Agreed that [Robin](pieces://persons/1) must own the exporter, because the importer is stable.`,
  },
]
