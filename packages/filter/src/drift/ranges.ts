// Compares a version that a line gives with the ranges that manifests ask for.

/** The second number of these names a release, as the first does elsewhere. */
const RELEASED_BY_MINOR = ['go', 'python', 'php', 'ruby']
const NUMBER = /\d+(?:\.\d+)?/g

/** A release as one number that can be compared. `3` says nothing of which Python is meant, so it gives none. */
const releaseOf = (name: string, version: string): number | undefined => {
  const [major = 0, minor] = version.split('.').map(Number)
  if (!RELEASED_BY_MINOR.includes(name)) return major
  return minor === undefined ? undefined : major * 1000 + minor
}

/** Whether a range gives a least version, and allows later releases. */
export const isOpenEnded = (name: string, range: string): boolean =>
  range.trim().startsWith('>') || (RELEASED_BY_MINOR.includes(name) && /^[~^]/.test(range))

/** Whether a range allows a version's release. What names no version, as `latest` does, allows any. */
export const allows = (name: string, range: string, version: string): boolean => {
  const stated = releaseOf(name, version)
  const alternatives = /^[\s"'[~^>=v]*\d/.test(range) ? range.split(/\|+|,(?! *[<!])/) : []
  const releases = alternatives.map((each) => releaseOf(name, each.match(NUMBER)?.[0] ?? ''))
  if (stated === undefined || releases.length === 0) return true
  const isOpen = isOpenEnded(name, range) || range.includes('>=')
  return releases.some((release) => release === undefined || release === stated || (isOpen && release < stated))
}
