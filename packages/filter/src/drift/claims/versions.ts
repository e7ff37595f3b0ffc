// Reads the versions that a line gives for packages, languages and servers.

import { isTechnology } from '@repolore/redact/internal'
import type { ClaimLine } from '../lines.ts'
import type { Claim, Evidence } from '../model.ts'

const ONE_OR_TWO_WORDS = String.raw`(?:[A-Za-z@][\w@/.-]*|\.NET)(?: [A-Z]\w*)?`
/** As in "React 18", "**React**: 18", "| React | 18 |", "react@18" and "react (UI) - v18". */
const BETWEEN = String.raw`[*\x60]*(?:@|(?::\**| \|| (?:\(\w+\) )?[-–—](?= v\d))? +[*\x60(]*)`
const NUMBER = String.raw`[v^~]?\d{1,2}(?:\.[\dx]+)*(?:\+| or (?:later|newer|higher))?`
/** After a number, this shows it to be a part of a word, a range or a choice. */
const GOES_ON = String.raw`[\w+%/–-]|\.[\dx]| [/+] v?\d| or | and (?:up|later|above|\d)`
/** It only looks ahead, so that both "Use React 18" and "React 18" are tried. */
const VERSIONED = new RegExp(String.raw`(?<![\w@/.-])(?=((${ONE_OR_TWO_WORDS})${BETWEEN}${NUMBER}(?!${GOES_ON})))`, 'g')

/** What goes by another name in manifests than in prose, or is no word that only a product has. */
const NAME_IN_MANIFESTS: ReadonlyMap<string, string> = new Map([
  ['angular', '@angular/core'],
  ['nestjs', '@nestjs/core'],
  ['sveltekit', '@sveltejs/kit'],
  ['tailwind', 'tailwindcss'],
  ['react query', '@tanstack/react-query'],
  ['tanstack query', '@tanstack/react-query'],
  ['mui', '@mui/material'],
  ['laravel', 'laravel/framework'],
  ['symfony', 'symfony/framework-bundle'],
  ['phpunit', 'phpunit/phpunit'],
  ['livewire', 'livewire/livewire'],
  ['postgresql', 'postgres'],
  ['mongodb', 'mongo'],
  ['jdk', 'java'],
  ['node.js', 'node'],
  ['spring boot', 'spring-boot'],
  ...['.net', 'go', 'node', 'php', 'python'].map((name) => [name, name] as const),
])

/** What prose means by "Next.js", "Tailwind CSS" or "React Router", if the repository asks for a version of it. */
const nameCalled = (words: string, { checkout, ranges }: Evidence): string | undefined => {
  const lower = words.toLowerCase()
  const spellings = [lower, lower.replace(/\.js$/, ''), lower.replace(' ', '-'), lower.replace(' ', '')]
  // "Step 2" must not cause the manifests to be read.
  const known = spellings.filter((name) => checkout.dependencies.has(name) || isTechnology(name) || name.includes('/'))
  return [NAME_IN_MANIFESTS.get(lower), ...known].find((name) => name && ranges(name).length > 0)
}

/** The version that a claim states, and whether it is given as the least one. */
export const statedVersion = ({ written }: Claim): { version: string; isLeast: boolean } => {
  const [, version = '', more] = /(\d+(?:\.\d+)?)(?:\.[\dx]+)*(\+| or \w+)?$/.exec(written) ?? []
  return { version, isLeast: more !== undefined }
}

/** The versions that a line gives for what the repository asks for. */
export const versionsIn = (line: ClaimLine, evidence: Evidence): Array<Claim> =>
  [...line.text.matchAll(VERSIONED)].flatMap(({ 1: written = '', 2: words = '', index }): Array<Claim> => {
    // "Testing Library 14" and "Vue Router 4" are about no package called `library` or `router`.
    const before = line.text.slice(Math.max(0, index - 30), index)
    const isLastOfAName = /\b(?!(?:Us(?:es?|ing)|Requires) )[A-Z]\w* $/.test(before)
    const name = isLastOfAName ? undefined : nameCalled(words, evidence)
    return name ? [{ kind: 'version', form: 'word', name, written, at: index, line }] : []
  })
