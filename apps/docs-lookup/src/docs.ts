import { allBlocks, type Block, readStructure, splitLines } from '@repolore/markdown/internal'
import { EXIT, print, printJson, safe, say } from '@repolore/terminal'
import type { CommonFlags, Handler } from '@repolore/terminal/flags'
import { colours, secondsFrom, wrap } from '@repolore/terminal/internal'
import { Effect } from 'effect'
import { askFolder } from './folder.ts'
import type { Lookup } from './lookup.ts'
import { askService } from './service.ts'

const IMAGE_OR_TAG = /^\s*(?:<\/?[A-Za-z][^<>]*>|!\[[^\]]*\]\([^)]*\))\s*$/

/** Markdown for a terminal: headings in bold, prose wrapped, code and tables as they are, and no images or layout tags. */
const render = (markdown: string): Array<string> => {
  const kinds = new Map<number, Block['kind']>()
  for (const block of allBlocks(readStructure(markdown)?.blocks ?? [])) {
    // MDX indents prose inside its tags, which is no code.
    const isIndented = block.kind === 'code' && block.style === 'indented'
    if (!isIndented) for (let line = block.line; line <= block.endLine; line++) kinds.set(line, block.kind)
  }
  return splitLines(markdown).flatMap((line, at) => {
    const kind = kinds.get(at + 1)
    if (kind === 'code' || kind === 'table') return line
    if (IMAGE_OR_TAG.test(line)) return []
    return kind === 'heading' ? colours.bold(line) : wrap(line, '')
  })
}

/** Looks something up in the docs, and prints it. */
export const docs = (
  kind: Lookup['kind'],
): Handler<CommonFlags & { readonly from?: string; readonly timeout?: string }> =>
  Effect.fnUntraced(function* (flags, args) {
    const lookup = { kind, subject: args.join(' ') }
    const seconds = yield* secondsFrom('--timeout', flags.timeout)
    const { text, cachedAt } = yield* flags.from ? askFolder(lookup, String(flags.from)) : askService(lookup, seconds)
    if (flags.json) yield* printJson({ text, cachedAt: cachedAt ?? null })
    else if (text.trim()) yield* print(...render(safe(text)))
    if (text.trim()) return EXIT.ok
    say('Nothing was found.')
    return EXIT.noMemories
  })
