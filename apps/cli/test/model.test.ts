// The real model is in model.real.test.ts. Nothing here downloads it.
import { readdirSync } from 'node:fs'
import { createServer } from 'node:http'
import { scratch, writeTree } from '@repolore/testing'
import { expect, it, onTestFinished } from 'vitest'
import { createWorld } from './world.ts'

it('resumes a download that was cut, and refuses bytes with another hash', async () => {
  const ranges = []
  const server = createServer(({ headers }, response) => {
    ranges.push(headers.range)
    if (headers.range) response.writeHead(206).end(Buffer.alloc(711_661 - 1000))
    else response.end(Buffer.alloc(1000))
  })
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
  onTestFinished(() => server.close())
  const { run } = await createWorld()
  const env = { HF_ENDPOINT: `http://127.0.0.1:${server.address().port}`, REPOLORE_MODELS: scratch() }
  expect(await run(['model', 'install'], '', { env })).toMatchObject({
    code: 3,
    stderr: expect.stringContaining('go on where it stopped'),
  })
  expect(await run(['model', 'install'], '', { env })).toMatchObject({
    code: 5,
    stderr: expect.stringContaining('pinned hash'),
  })
  expect(ranges).toEqual([undefined, 'bytes=1000-'])
  expect(readdirSync(env.REPOLORE_MODELS, { recursive: true })).toHaveLength(1)
})

it('says what a folder lacks', async () =>
  expect(await (await createWorld()).run(['model', 'install', '--from', scratch()])).toMatchObject({
    code: 8,
    stderr: expect.stringContaining('holds no tokenizer.json'),
  }))

it('answers by words when the model is damaged, and removes only its own files', async () => {
  const { run } = await createWorld({ memories: [] })
  const env = {
    REPOLORE_MODELS: writeTree(scratch(), { 'all-MiniLM-L6-v2-q8/onnx/model_quantized.onnx': 'x', 'other.txt': '' }),
  }
  await run(['remember', 'Format with oxfmt.'])
  expect(JSON.parse((await run(['model', 'status', '--json'], '', { env })).stdout).status).toBe('damaged')
  expect(await run(['ask', 'oxfmt'], '', { env })).toMatchObject({
    stdout: expect.stringContaining('Format with'),
    stderr: expect.stringContaining('model install'),
  })
  await run(['model', 'remove'], '', { env })
  expect(readdirSync(env.REPOLORE_MODELS)).toEqual(['other.txt'])
})

it('downloads through the proxy that the environment names', async () => {
  const listen = async (server) => {
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
    onTestFinished(() => server.close())
    return `127.0.0.1:${server.address().port}`
  }
  const asked = []
  const hub = await listen(createServer((_, response) => response.end(String(asked.push('directly')))))
  const proxy = await listen(
    createServer().on('connect', ({ url }, socket) => {
      asked.push(url)
      socket.end('HTTP/1.1 403 Forbidden\r\n\r\n')
    }),
  )
  const env = { HF_ENDPOINT: `http://${hub}`, http_proxy: `http://${proxy}`, no_proxy: '', REPOLORE_MODELS: scratch() }
  expect((await (await createWorld()).run(['model', 'install'], '', { env })).stderr).toContain('HTTPS_PROXY')
  expect(asked).toEqual([hub])
})
