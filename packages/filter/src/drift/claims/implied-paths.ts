// Reads paths that a command gives in another form: the folder of a `cd`, and a Python module.

import { endsIn, type Layout } from '../layout.ts'
import type { ClaimLine } from '../lines.ts'
import type { Claim } from '../model.ts'

const CHANGE_OF_FOLDER = /(?<=^\s{0,20}(?:\$ )?cd )\w[\w./-]*(?=\s*$| &&)/g
const PYTHON_MODULE = /(?<=\bpython3? -m |^from |\b(?:uvicorn|gunicorn) )\w+(?:\.\w+)+(?=$|[\s:])/g

/** Such paths in a command or a line of code. `at` is the column in which it starts. */
export const impliedPathClaims = (code: string, at: number, line: ClaimLine, layout: Layout): Array<Claim> => {
  const folders = [...code.matchAll(CHANGE_OF_FOLDER)].map(({ 0: written, index }): Claim => {
    // It may be a folder that the reader has just made, so as `code` it counts only if history had it.
    return { kind: 'path', form: 'code', name: written.replace(/\/?$/, '/'), written, at: at + index, line }
  })
  const modules = [...code.matchAll(PYTHON_MODULE)].flatMap(({ 0: written, index }): Array<Claim> => {
    const parts = written.split('.')
    const isOurs = layout.named('__init__.py').some((path) => endsIn(path, `${parts[0]}/__init__.py`))
    const isPackage = layout.named(parts.at(-1) ?? '').some((path) => path.endsWith(parts.join('/')))
    const name = `${parts.join('/')}.py`
    return isOurs && !isPackage ? [{ kind: 'path', form: 'command', name, written, at: at + index, line }] : []
  })
  return [...folders, ...modules]
}
