import { isolatedEnv, removeScratch, scratch } from '@repolore/testing'
import fc from 'fast-check'
import { afterAll } from 'vitest'

// For a long fuzzing run, set FUZZ_RUNS, and FUZZ_SEED to leave the usual path.
fc.configureGlobal({ seed: Number(process.env.FUZZ_SEED ?? 20260803), numRuns: Number(process.env.FUZZ_RUNS ?? 200) })

// Even a test that forgets to provide a host finds no real home folder.
for (const [name, value] of Object.entries(isolatedEnv(scratch()))) if (value) process.env[name] = value
afterAll(removeScratch)
