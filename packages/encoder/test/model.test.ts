import { join } from 'node:path'
import { Host } from '@repolore/core'
import { scratch, writeTree } from '@repolore/testing'
import { Effect } from 'effect'
import { expect, it } from 'vitest'
import { findEncoder, installModel, MODEL, modelFolder, modelStatus } from '../src/internal.ts'

const hostWith = (env) => ({ env, home: scratch(), platform: 'linux', ports: [] })
const run = (effect, host) => Effect.runPromise(Effect.provideService(effect, Host, host))

it('lies in the cache folder, unless REPOLORE_MODELS names another', () => {
  const [plain, moved] = [hostWith({}), hostWith({ REPOLORE_MODELS: '~/models' })]
  expect(modelFolder(plain)).toBe(join(plain.home, '.cache', 'repolore', 'models', MODEL.id))
  expect(modelFolder(moved)).toBe(join(moved.home, 'models', MODEL.id))
})

it('installs nothing from files with another hash, and then gives no encoder', async () => {
  const host = hostWith({})
  const from = writeTree(scratch(), { 'tokenizer.json': '{}', 'onnx/model_quantized.onnx': 'x' })
  await expect(run(installModel(from), host)).rejects.toThrow(/pinned hash/)
  expect([await run(modelStatus(), host), await run(findEncoder, host)]).toEqual(['absent', undefined])
})
