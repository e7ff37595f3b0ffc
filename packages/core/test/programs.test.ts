import { chmodSync } from 'node:fs'
import { join, relative } from 'node:path'
import { scratch, writeTree } from '@repolore/testing'
import { describe, expect, it } from 'vitest'
import { findProgram, resolveProgram } from '../src/internal.ts'

const folderWith = (...names) => {
  const folder = writeTree(scratch(), Object.fromEntries(names.map((name) => [name, ''])))
  for (const name of names) chmodSync(join(folder, name), 0o755)
  return folder
}

describe('on Windows', () => {
  const windows = (env) => ({ platform: 'win32', env, home: '', ports: [] })

  it('takes the first folder of Path, and in it the first ending of PATHEXT', () => {
    const [first, second] = [folderWith('claude', 'claude.cmd', 'claude.bat'), folderWith('claude.exe', 'git.exe')]
    const host = windows({ Path: `"${first}";;${second}`, PathExt: '.EXE;.CMD;.BAT' })
    expect(findProgram('claude', host)).toBe(join(first, 'claude.cmd'))
    expect(findProgram('git.exe', host)).toBe(join(second, 'git.exe'))
    expect(findProgram('codex', host)).toBeUndefined()
  })

  it('looks in no folder that depends on the working folder', () => {
    const clone = relative(process.cwd(), folderWith('git.exe'))
    expect(findProgram('git', windows({ Path: `;.;${clone}` }))).toBeUndefined()
    expect(findProgram('git', windows({}))).toBeUndefined()
  })

  it('takes a path as it is given, and a folder for no program', () => {
    expect(resolveProgram('C:\\Tools\\ner.exe', windows({}))).toBe('C:\\Tools\\ner.exe')
    expect(resolveProgram('ner', windows({ Path: folderWith('ner.exe/a') }))).toBeUndefined()
  })
})

it.skipIf(process.platform === 'win32')('elsewhere adds no ending, and has the default PATH of POSIX', () => {
  const linux = (env) => ({ platform: 'linux', env, home: '', ports: [] })
  const folder = folderWith('ner', 'git.exe')
  expect(findProgram('ner', linux({ PATH: `:${folder}` }))).toBe(join(folder, 'ner'))
  expect(findProgram('git', linux({ PATH: folder }))).toBeUndefined()
  expect(findProgram('sh', linux({}))).toMatch(/bin\/sh$/)
})
