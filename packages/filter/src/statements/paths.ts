import type { Checkout } from '@repolore/core'
import { nameFinder } from '@repolore/core/internal'
import { RegExp as RegExps } from 'effect'

/** Makes the paths inside the repository relative, whichever clone or machine the memory saw them on. */
export const pathRelativiser = (checkout: Checkout): ((text: string) => string) => {
  if (checkout.roots.length === 0) return (text) => text
  const roots = checkout.roots
    .toSorted((a, b) => b.length - a.length)
    .map((root) => root.split(/[\\/]/).map(RegExps.escape).join('[\\\\/]+'))
  const inside = new RegExp(
    String.raw`(?<![\w.-])(?:file:/{2,3})?(?:${roots.join('|')})(?![\w-]|\.\w)[\\/]*([^\s\x60]*)`,
    'gi',
  )
  const elsewhere = /(?<=^|[\s`(])(?:~|[A-Za-z]:)?[\\/][^\s`]{3,400}/g
  const findNames = nameFinder(checkout.names)
  const relativeTail = (path: string): string => {
    const parts = path.split(/[\\/]+/)
    const at = parts.findIndex((part, index) => index > 1 && findNames(part).length > 0)
    const tail = parts.slice(at + 1).join('/')
    return at > 0 && tail && checkout.findPath(tail.replace(/[.,;)]+$/, '')).length > 0 ? tail : path
  }
  return (text) =>
    /[\\/]/.test(text)
      ? text
          .replace(inside, (_, rest: string) => (/^[\w.]*\w/.test(rest) ? rest.replaceAll('\\', '/') : `./${rest}`))
          .replace(elsewhere, relativeTail)
      : text
}
