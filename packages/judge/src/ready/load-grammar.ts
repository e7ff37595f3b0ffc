/** Loads the grammar, and with it compromise. */
export const loadGrammar = (): Promise<typeof import('./grammar.ts')> => import('./grammar.ts')
