import { fileURLToPath } from 'node:url'
import { expect, it } from 'vitest'
import released from '../released/exports.json' with { type: 'json' }
import { readExports } from '../src/exports.ts'

const now = readExports(fileURLToPath(new URL('../../..', import.meta.url)))

it.each(Object.entries(released))('%s keeps every name and key that it was released with', (specifier, names) => {
  const kept = now[specifier].flatMap(({ name, keys }) => [name, ...keys.map((key) => `${name}.${key}`)])
  expect(names.split(' ').filter((name) => !kept.includes(name))).toEqual([])
})

// A name that joins this list must be kept for good. What only our own packages need goes in `/internal`.
it('promises only what is listed', async () => {
  const promised = Object.entries(now).map(([specifier, all]) => {
    const names = all.filter(({ isDeprecated }) => !isDeprecated).map(({ name }) => `  ${name}\n`)
    return `${specifier}\n${names.sort().join('')}`
  })
  await expect(promised.join('')).toMatchFileSnapshot('promised.txt')
})
