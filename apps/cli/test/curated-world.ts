import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { FACTS, scratch, summary, writeNotes, writeTree } from '@repolore/testing'
import { createWorld } from './world.ts'

export const SHORT = 'Keep `ledger_rows` totals in whole pence; rounding drifted.'
const STAND_IN = `const fs = require('fs'), at = (name) => require('path').join(__dirname, name)
  if (process.argv.includes('list')) return console.log('[{"name":"tracker"},{"name":"docs.team/wiki"}]')
  if (process.argv.includes('show')) process.exit(process.argv.includes('absent') ? 1 : 0)
  const file = process.argv.find((word) => word.endsWith('settings.json')) ?? '.gemini/settings.json'
  const settings = fs.existsSync(file) ? JSON.parse(fs.readFileSync(file)) : undefined
  fs.appendFileSync(at('calls'), JSON.stringify({ args: process.argv.slice(2), cwd: process.cwd(), env: process.env, settings, prompt: fs.readFileSync(0, 'utf8') }) + '\\n')
  const answer = fs.readFileSync(at('answer'), 'utf8')
  if (answer === 'hang') setInterval(() => {}, 1000)
  else if (answer === 'fail') { console.error('Not signed in'); process.exit(2) }
  else if (answer === 'advise') { console.error('The key is missing.\\n    at main (cli.js:1:2)\\nTry again!'); process.exit(41) }
  else if (answer === 'linger') {
    const child = require('child_process').spawn(process.execPath, ['-e', 'setTimeout(() => {}, 80000)'], { stdio: 'inherit' })
    fs.writeFileSync(at('child'), String(child.pid))
    child.unref()
    console.log('{"facts":[]}')
  } else console.log(answer)`

/** A world with a curator that answers what the test tells it to, and notes each call. */
export const curatedWorld = async ({ memories = [summary([FACTS.decision, FACTS.bug])], files } = {}) => {
  const world = await createWorld({ memories: [], files })
  const from = ['--from', writeNotes(scratch(), memories)]
  const folder = writeTree(scratch(), { 'curator.cjs': STAND_IN, answer: '{"facts":[]}' })
  const command = `"${process.execPath}" "${join(folder, 'curator.cjs')}"`
  const list = async () => JSON.parse((await world.run(['candidates', '--json', ...from])).stdout)
  const { candidates } = await list()
  return {
    ...world,
    from,
    folder,
    command,
    list,
    candidates,
    fact: (text, more) => ({
      text,
      category: 'decision',
      from: [candidates.find((each) => each.text.includes('whole pence')).id],
      ...more,
    }),
    answer: (value) => writeFileSync(join(folder, 'answer'), typeof value === 'string' ? value : JSON.stringify(value)),
    calls: () =>
      existsSync(join(folder, 'calls'))
        ? readFileSync(join(folder, 'calls'), 'utf8')
            .trim()
            .split('\n')
            .map((line) => JSON.parse(line))
        : [],
    /** Puts the stand-in on the PATH under an agent's name, and gives the environment for that. */
    install: (name) => {
      writeFileSync(join(folder, name), `#!${process.execPath}\n${STAND_IN}`, { mode: 0o755 })
      return { PATH: folder + delimiter + process.env.PATH }
    },
    sync: (input = 'y\n', ...flags) => world.run([...from, '--curator', command, ...flags], input),
  }
}
