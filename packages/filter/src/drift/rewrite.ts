import { posix } from 'node:path'
import { RegExp as RegExps } from 'effect'
import type { Claim } from './model.ts'

/** A name with anything else could end its span or its link, or be read as markup. */
const PLAIN_NAME = /^[\p{L}\p{N}_$@./:*{},+-]+$/u

/** What to write in a claim's place for a new name, if that can be said there. */
export const respell = ({ kind, name, written, base, form }: Claim, newName: string): string | undefined => {
  if (!PLAIN_NAME.test(newName)) return undefined
  if (kind === 'script') return written.slice(0, -name.length) + newName
  if (base === undefined) return written === name ? newName : undefined
  const path = posix.relative(`/${base}`, `/${newName}`)
  // An entry that has moved to another folder belongs on another line.
  if (form === 'tree' && posix.dirname(path) !== posix.dirname(posix.join(written))) return undefined
  return `${written.startsWith('./') && !path.startsWith('../') ? './' : ''}${path}${written.endsWith('/') ? '/' : ''}`
}

/** A name as a line has it, and as it should be. */
export interface Respelling {
  readonly from: string
  readonly to: string
}

/** A line with some new names. Each is changed wherever it stands whole, and never inside a longer name. */
export const withNewNames = (line: string, respellings: ReadonlyArray<Respelling>): string => {
  const newNames = new Map(respellings.map(({ from, to }) => [from, to]))
  const names = [...newNames.keys()].sort((a, b) => b.length - a.length).map(RegExps.escape)
  const whole = new RegExp(String.raw`(?<![\w$-]|[\w.]/)(?:${names.join('|')})(?![\w$-]|[/:][a-z_])`, 'g')
  return line.replace(whole, (name: string, at: number) => {
    const hasOtherExtension = /[./]/.test(name) && /^\.\w/.test(line.slice(at + name.length))
    return hasOtherExtension ? name : (newNames.get(name) ?? name)
  })
}
