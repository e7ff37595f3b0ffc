import { EXIT, print, printJson, safe, say } from '@repolore/terminal'
import type { CommonFlags, Handler } from '@repolore/terminal/flags'
import { colours, secondsFrom, wrap } from '@repolore/terminal/internal'
import { Effect } from 'effect'
import { askFolder } from './folder.ts'
import type { Lookup } from './lookup.ts'
import { askService } from './service.ts'

/** Markdown for a terminal: headings in bold, prose wrapped, code and tables as they are, and no images or layout tags. */
const render = (markdown: string): Array<string> => {
  let isCode = false
  return markdown.split('\n').flatMap((line) => {
    if (/^\s*(?:```|~~~)/.test(line)) isCode = !isCode
    if (isCode || line.startsWith('|')) return line
    if (/^\s*(?:<\/?[A-Za-z][^<>]*>|!\[[^\]]*\]\([^)]*\))\s*$/.test(line)) return []
    return /^#+ /.test(line) ? colours.bold(line) : wrap(line, '')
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
