import dns from 'node:dns'
import { isolatedEnv, removeScratch, scratch } from '@repolore/testing'
import fc from 'fast-check'
import { afterAll } from 'vitest'

// For a long fuzzing run, set FUZZ_RUNS, and FUZZ_SEED to leave the usual path.
fc.configureGlobal({ seed: Number(process.env.FUZZ_SEED ?? 20260803), numRuns: Number(process.env.FUZZ_RUNS ?? 200) })

// Even a test that forgets to provide a host finds no real home folder.
for (const [name, value] of Object.entries(isolatedEnv(scratch()))) if (value) process.env[name] = value
afterAll(removeScratch)

// Nor does one that names a host reach it, whichever client it uses.
const { lookup } = dns
dns.lookup = (host, ...rest) =>
  ['127.0.0.1', '::1', 'localhost'].includes(host)
    ? lookup(host, ...rest)
    : process.nextTick(rest.at(-1), new Error(`A test looked up ${host}.`))
