import { CUE, isCookieJar, isNameAndValue } from './cues.ts'

/** The cue of a member, given the key that its object stands under. */
const cueOf = (name: string, outerKey: string): string => (isCookieJar(outerKey) && !CUE.test(name) ? 'cookie' : name)

/** Copies a value with each string, number and key put through `redact`. Shared and circular references keep their shape. */
export const redactValue = (value: unknown, redact: (text: string) => string): unknown => {
  const copies = new Map<object, Map<string, object>>()
  /** Filled from a list and not by recursion, so that no depth overflows the stack. */
  const unfilled: Array<() => void> = []

  /** As a line of JSON, so that the key counts as a cue. */
  const redactScalar = (scalar: string | number | bigint, key: string): unknown => {
    const line = `{${JSON.stringify(key)}:${typeof scalar === 'string' ? JSON.stringify(scalar) : scalar}}`
    const redacted = redact(line)
    if (redacted === line) return scalar
    const [result] = Object.values(JSON.parse(redacted))
    return typeof result === 'string' ? result : scalar
  }

  const shellOf = (source: object): object => {
    if (Array.isArray(source)) return []
    if (source instanceof Map) return new Map()
    if (source instanceof Set) return new Set()
    return source instanceof Error ? Object.create(Object.getPrototypeOf(source)) : {}
  }

  const fill = (source: object, copy: object, key: string): void => {
    if (source instanceof Map)
      for (const [name, each] of source)
        (copy as Map<unknown, unknown>).set(
          visit(name, ''),
          visit(each, cueOf(typeof name === 'string' ? name : '', key)),
        )
    else if (source instanceof Set) for (const each of source) (copy as Set<unknown>).add(visit(each, key))
    else if (Array.isArray(source))
      for (const [at, each] of source.entries()) {
        const previous: unknown = source[at - 1]
        ;(copy as Array<unknown>).push(visit(each, isNameAndValue(previous, each) ? previous : key))
      }
    else {
      const fields = source as Record<string, unknown>
      const names =
        source instanceof Error
          ? new Set(['name', 'message', 'stack', ...Object.getOwnPropertyNames(source)])
          : Object.keys(source)
      for (const name of names) {
        const cue = name === 'value' ? [fields.name, fields.key].find((each) => typeof each === 'string') : undefined
        let free = redact(name)
        // Two keys may have one label.
        while (Object.hasOwn(copy, free)) free += '_'
        const enumerable = Object.prototype.propertyIsEnumerable.call(source, name)
        Object.defineProperty(copy, free, {
          value: visit(fields[name], cueOf(cue ?? name, key)),
          enumerable,
          writable: true,
          configurable: true,
        })
      }
    }
  }

  const visit = (each: unknown, key: string): unknown => {
    if (typeof each === 'string' || typeof each === 'bigint' || Number.isFinite(each))
      return redactScalar(each as string, key)
    if (typeof each !== 'object' || each === null || each instanceof Date) return each
    if (ArrayBuffer.isView(each) || each instanceof ArrayBuffer) return '[bytes]'
    if (each instanceof URL || each instanceof URLSearchParams || each instanceof RegExp || each instanceof String)
      return redactScalar(String(each), key)
    // A list's items and a jar's cookies take their cue from its key, so it is copied once for each key.
    const cue = Array.isArray(each) || each instanceof Set || isCookieJar(key) ? key : ''
    const own = copies.get(each) ?? new Map<string, object>()
    if (!own.has(cue)) {
      const copy = shellOf(each)
      copies.set(each, own.set(cue, copy))
      unfilled.push(() => fill(each, copy, cue))
    }
    return own.get(cue)
  }

  const result = visit(value, '')
  for (const next of unfilled) next()
  return result
}
