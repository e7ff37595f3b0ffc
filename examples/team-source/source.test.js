import { fileURLToPath } from 'node:url'
import { testSource } from '@repolore/retrieval/tester'
import { expect, it } from 'vitest'
import { incidents } from './repolore.config.js'

it('gives the lessons of closed incidents', async () =>
  expect(await testSource(incidents, { root: fileURLToPath(new URL('.', import.meta.url)) })).toMatchObject([
    { title: 'Repeated invoices', created: new Date('2026-03-02'), body: expect.stringContaining('batch key') },
  ]))
