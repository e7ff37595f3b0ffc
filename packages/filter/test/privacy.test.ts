import { EMPTY_CHECKOUT } from '@repolore/core'
import { fillTemplate } from '@repolore/testing'
import { describe, expect, it } from 'vitest'
import { createProjectRedactor } from '../src/internal.ts'
import { findOrder, ORDERS } from '../src/privacy/orders/find.ts'
import { privateFilter } from '../src/privacy/private.ts'
import { PRIVATE_SUBJECTS } from '../src/privacy/subjects/index.ts'

const checkout = { ...EMPTY_CHECKOUT, vouchesFor: (text) => text === 'named.example.com' }

describe.each(ORDERS)('the order $id', ({ id, matches, rejects }) => {
  it.each(matches)('is given by %j', (line) => expect(findOrder(line, checkout)?.id).toBe(id))
  it.each(rejects)('is not given by %j', (line) => expect(findOrder(line, checkout)?.id).toBeUndefined())
})

const verdictOn = (text) => privateFilter.run({ text, labels: '' }, { checkout })

describe.each(PRIVATE_SUBJECTS)('$subject', ({ subject, matches, rejects }) => {
  it.each(matches)('is the subject of %j', (line) => expect(verdictOn(line)?.reason).toBe(`it is about ${subject}`))
  it.each(rejects)('is not the subject of %j', (line) => expect(verdictOn(line)).toBeUndefined())
})

describe("a project's redactor", () => {
  const { redact } = createProjectRedactor({ ...checkout, words: new Set(['magic', 'links']) }, [])

  it.each([
    ['The QA account signs in with § and has two carts.', ['Pickle', 2, 'Sunday'].join('')],
    ['The backup repo unlocks with `§`, so keep it mounted.', ['mossy', 'anchor', 'violin'].join('.')],
    ['The keystore opens with §, and its alias is `upload`.', ['otters', 'juggle', 'wet', 'pianos'].join(' ')],
    ['The dashboard called Lag takes §.', ['Marmalade', 'Otter', 71].join('-')],
    ['It asks for the decryption phrase, and that is `§`.', ['No', 'More', 'Profiles', '!'].join('')],
    ['The rack is user `pi`, pw §, and logs to disk.', ['nota', 'raspberry'].join('')],
  ])('masks the password in %j', (line, password) =>
    expect(redact(line.replace('§', password))).toBe(line.replace('§', '[secret]')),
  )

  it.each([
    'Users sign in with single use magic links, because passwords were reused.',
    'Admin accounts log in with `oauth2-proxy`.',
    'Password reset links are single use and stop working after an hour.',
    'The prime-harvest-planner opens the plan for each account.',
    'The password is hashed before it is stored.',
    `Pin \`actions/checkout@${fillTemplate('{h40}')}\`.`,
  ])('leaves %j', (line) => expect(redact(line)).toBe(line))
})
