import type { Store } from '../markdown/store.ts'
import { exportStore } from './export/store.ts'
import { journalStore } from './journal/store.ts'
import { notesStore } from './notes/store.ts'

/** Every kind of memory on disk, in the order in which they are read. A new one is a folder here and a line below. */
// biome-ignore format: one store a line
export const STORES: ReadonlyArray<Store> = [
  exportStore,
  notesStore,
  journalStore,
]
