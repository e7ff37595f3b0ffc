import { makeRepository, scratch, writeTree } from '@repolore/testing'
import { describe, expect, it } from 'vitest'
import { PROFILE_TITLES } from '../src/markdown/profile-titles.ts'
import { read } from './read.ts'

const BEFORE = '# Memory\n\n- Flush inside a transaction.\n\n'
const AFTER = '\n\n## Build\n\n- Run the generator first.\n'
const PRIVATE = '- Waters the ferns.'

const bodiesOf = async (text, path = 'memory-bank/notes.md') => {
  const { memories } = await read({ root: makeRepository(scratch(), { [path]: text }) })
  return memories.map(({ body }) => body).join('\n')
}
const expectOnlyProfileCut = (bodies) => {
  expect(bodies).not.toContain('ferns')
  expect(bodies).toMatch(/transaction[\s\S]*generator/)
}

describe('a profile is cut, and nothing else', () => {
  it.each([
    '## About the user',
    '  ## About the User: ##',
    '##About the user',
    '## 2. 👤 **About me** (Robin)',
    '### User',
    'About the user\n--------------',
    'Some words\nAbout the user\n---',
    '**About the user**',
    '__User profile:__',
    'About the user:',
    '- **About the user**',
    '- ## About the user',
    '> ## About the user',
    '<h2>About the user</h2>',
    '<details><summary>About the user</summary>',
    '## [[About the user]] #private',
    '## About\u00a0the user',
  ])('under %j', async (title) => expectOnlyProfileCut(await bodiesOf(`${BEFORE}${title}\n\n${PRIVATE}${AFTER}`)))

  it.each([
    '- ```sh\n  npm test\n  ```',
    '1. ~~~\n   npm test\n   ~~~',
    '• ```sh\n  npm test\n  ```',
    '> - ```\n>   npm test\n>   ```',
    '````md\n```\n````',
    '- ```sh\n  npm test',
    '<!--\n```\n-->',
  ])('after %j', async (code) =>
    expectOnlyProfileCut(await bodiesOf(`${BEFORE}${code}\n\n## About the user\n\n${PRIVATE}${AFTER}`)),
  )

  it.each([
    '### Habits',
    '```sh\n# a comment\n```',
    '- ```sh\n  # a comment\n  ```',
    'Works late.\n---',
    '> # A quote',
    '<!--\n## Old\n-->',
  ])('with %j in it', async (inside) =>
    expectOnlyProfileCut(await bodiesOf(`${BEFORE}## About the user\n\n${inside}\n\n${PRIVATE}${AFTER}`)),
  )

  it.each([
    '- **About the user**\n  - Waters the ferns.\n- Run the generator first.',
    '- About the user: waters the ferns.\n- Run the generator first.',
    '**About the user:** works late\nand waters the ferns.\n\nRun the generator first.',
  ])('in %j', async (text) => expectOnlyProfileCut(await bodiesOf(BEFORE + text)))

  it("in a file of lessons, and in a folder of one's own notes", async () => {
    const text = `${BEFORE}## About me\n\n${PRIVATE}${AFTER}`
    expectOnlyProfileCut(await bodiesOf(text, 'LESSONS.md'))
    expectOnlyProfileCut((await read({ paths: [writeTree(scratch(), { 'a.md': text })] })).memories[0].body)
  })
})

it.each([
  ['is never closed', '```sh\nnpm test', ''],
  ['is closed by a later one', '```sh\nnpm test', '```sh\nls\n```'],
  ['pairs up with the start of a later one', '```\nnpm test', '```\nls\n```'],
  ['opens on a bullet and goes on at the margin', '- ```sh\nnpm test\n```', ''],
])('cuts a profile after a fence that %s', async (_, code, later) => {
  const bodies = await bodiesOf(`${BEFORE}${code}\n\n## About the user\n\n${PRIVATE}\n\n${later}\n\n${PRIVATE}\n`)
  expect(bodies).toContain('transaction')
  expect(bodies).not.toContain('ferns')
})

it.each([
  '```md\n## About the user\n```',
  '- ```sh\n  # User\n  ```',
  '## User profile page',
  '**User:**',
  '- User',
  '- Settings\n- User profile\n- Billing',
  '- `User profile`',
  'Cache the\nuser profile',
])('takes %j for no profile', async (text) =>
  expect(await bodiesOf(`${BEFORE}${text}\n\n- Run the generator first.`)).toContain('generator'),
)

it('skips a file in which a profile could not be found, and says so', async () => {
  const files = { 'a.md': '# a\n'.repeat(50_000), 'b.md': 'Text' }
  expect(await read({ paths: [writeTree(scratch(), files)] })).toMatchObject({
    memories: [{ body: 'Text' }],
    messages: expect.stringMatching(/a\.md: it has too many headings/),
  })
})

it.each(PROFILE_TITLES)('$pattern holds to its examples', ({ pattern, matches, rejects }) =>
  expect([...matches, ...rejects].filter((title) => pattern.test(title))).toEqual(matches),
)
