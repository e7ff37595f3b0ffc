import type { Finding } from './rule.ts'

/** What replaces a finding: `[email]`, `********`, `[email-1]` for each use of one value, or your own text. */
export type Style = 'label' | 'mask' | 'pseudonym' | ((finding: Finding, value: string) => string)

const MASK = '********'

/** Makes replacements in a style, and undoes those that are pseudonyms. */
export const replacerFor = (
  style: Style,
): { replacement: Exclude<Style, string>; restore: (text: string) => string } => {
  const seen = new Map<string, Map<string, number>>()
  const originals = new Map<string, string>()
  // Numbers, not hashes: a hash of a phone number is undone by trying them all.
  const pseudonym = ({ kind }: Finding, value: string): string => {
    const numbers = seen.get(kind) ?? new Map<string, number>()
    const key = kind === 'secret' ? value : value.toLowerCase()
    seen.set(kind, numbers.set(key, numbers.get(key) ?? numbers.size + 1))
    const label = `[${kind}-${numbers.get(key)}]`
    if (!originals.has(label)) originals.set(label, restore(value))
    return label
  }
  const restore = (text: string): string =>
    text.replace(/\[[^[\]\n]{1,40}-\d{1,9}\]/g, (label) => originals.get(label) ?? label)
  const named = { label: ({ kind }: Finding) => `[${kind}]`, mask: () => MASK, pseudonym }
  return { replacement: typeof style === 'function' ? style : (named[style] ?? pseudonym), restore }
}
