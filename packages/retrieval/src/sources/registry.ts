import type { Store } from '../markdown/store.ts'
import { adrStore } from './adr/store.ts'
import { claudeStore } from './claude/store.ts'
import { codexStore } from './codex/store.ts'
import { copilotStore } from './copilot/store.ts'
import { exportStore } from './export/store.ts'
import { geminiStore } from './gemini/store.ts'
import { journalStore } from './journal/store.ts'
import { lessonsStore } from './lessons/store.ts'
import { memoryBankStore } from './memory-bank/store.ts'
import { notesStore } from './notes/store.ts'
import { qwenStore } from './qwen/store.ts'
import { serenaStore } from './serena/store.ts'

/** Every kind of memory on disk, in the order in which they are read. A new one is a folder here and a line below. */
// biome-ignore format: one store a line
export const STORES: ReadonlyArray<Store> = [
  claudeStore,
  codexStore,
  geminiStore,
  qwenStore,
  copilotStore,
  serenaStore,
  memoryBankStore,
  adrStore,
  lessonsStore,
  exportStore,
  notesStore,
  journalStore,
]
