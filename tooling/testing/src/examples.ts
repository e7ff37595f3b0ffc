import { readFileSync } from 'node:fs'

/** A block of code in a page, and the output that its `// ` lines at the margin promise. */
export interface Example {
  readonly code: string
  readonly output: string
}

/** The examples of one language in a Markdown file. */
export const examplesIn = (path: string, language: string): Array<Example> =>
  [...readFileSync(path, 'utf8').matchAll(/^```(\w*)\n([\s\S]*?)^```$/gm)]
    .filter((match) => match[1] === language)
    .map(([, , code = '']) => ({ code, output: [...code.matchAll(/^\/\/ (.*\n)/gm)].map(([, line]) => line).join('') }))
