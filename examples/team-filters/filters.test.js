import { testFilter } from '@repolore/filter/tester'
import { expect, it } from 'vitest'
import { billingCare, noTickets } from './repolore.config.js'

it('cuts a ticket in brackets', async () =>
  expect(await testFilter(noTickets, 'Never retry a refund (see OPS-12).')).toEqual({
    action: 'rewrite',
    text: 'Never retry a refund.',
  }))

it('drops a fact that needs its ticket', async () =>
  expect(await testFilter(noTickets, 'Follow OPS-12.')).toMatchObject({ action: 'drop' }))

it('flags refunds only where there is a billing folder', async () => {
  expect(await testFilter(billingCare, 'Never retry a refund.')).toBeUndefined()
  expect(await testFilter(billingCare, 'Never retry a refund.', { findPath: () => ['src/billing'] })).toMatchObject({
    action: 'flag',
  })
})
