import type { Checkout } from '@repolore/core'

const LABELS = String.raw`(?:[a-z\d-]+\.)+`
/** Without a scheme, only these endings make a host. `setup.sh` and `main.rs` are files. */
const ENDINGS = 'com|net|org|io|dev|app|co|cloud|xyz|info|biz|me|ai|site|online|top|link|ly|ru|cn|test|example|invalid'
const WITH_SCHEME = String.raw`(?:[a-z][a-z+]*://(?:[^\s/@]+@)?|git@)(?<host>[\w.-]+)`
const BARE_HOST = String.raw`(?<![\w./@-])(?<bare>${LABELS}(?:${ENDINGS})|\d{1,3}(?:\.\d{1,3}){3})(?![\w(-]|\.\w)`
const SHORTHAND = String.raw`\b(?:github|gitlab|gist|bitbucket):(?=[\w-]+/)`

/** A URL, a host, an IP address or a package manager's shorthand for a repository. */
export const ADDRESS: string = `(?:${[WITH_SCHEME, BARE_HOST, SHORTHAND].join('|').replace(/\?<(?:host|bare)>/g, '?:')})`

const ADDRESS_WITH_PATH = new RegExp(
  String.raw`(?:${WITH_SCHEME}|${BARE_HOST}|${SHORTHAND})(?::\d+)?[/:]?(?<path>[\w.-]+(?:/[\w.-]+)?)?`,
  'gi',
)

/** This machine, or a service beside it that has no dot in its name. */
const LOCAL = /^(?:[^.]+|127\.[\d.]+|0\.0\.0\.0|host\.docker\.internal|.*\.localhost)$/i
/** Package managers use these unasked, so pointing one there gives an agent nothing new. */
const DEFAULT_REGISTRY =
  /(?:^|\.)(?:npmjs\.(?:org|com)|yarnpkg\.com|pypi\.org|crates\.io|golang\.org|maven\.org|rubygems\.org|nuget\.org)$/i
/** Anyone can publish on these, so it is the owner and the repository that the checkout must name. */
const SHARED_HOST =
  /(?:^|\.)(?:github\.com|githubusercontent\.com|gitlab\.com|bitbucket\.org|ghcr\.io|docker\.io|pastebin\.com)$/i
/** Products whose names look like hosts. */
const PRODUCT = /^(?:(?:asp|ado|vb)\.net|socket\.io|fly\.io|(?:system|java|javax)\..*)$/i

const isForeign = ({ groups: { host, bare, path = '' } = {} }: RegExpExecArray, checkout: Checkout): boolean => {
  const name = (host ?? bare)?.replace(/\.$/, '')
  if (name && (LOCAL.test(name) || DEFAULT_REGISTRY.test(name) || (bare && PRODUCT.test(name)))) return false
  const owned = path.replace(/(?:\.git)?\.?$/, '')
  const sought = !name || (SHARED_HOST.test(name) && owned.includes('/')) ? owned : name
  return !checkout.vouchesFor?.(sought)
}

/** Whether a text has an address that no tracked file names. Memory and context files do not count. */
export const hasForeignAddress = (text: string, checkout: Checkout): boolean =>
  [...text.matchAll(ADDRESS_WITH_PATH)].some((address) => isForeign(address, checkout))
