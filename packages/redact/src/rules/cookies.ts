// Cookies, in headers, logs, code and commands. One that holds a session is as good as the password.
import type { TestedRule } from '../rule.ts'
import { isReal, looksLikeCode, looksRandom } from './values.ts'

const COOKIE_VALUE = String.raw`(?:"[\w%+/=.:|-]{1,4000}"|'[\w%+/=.:|-]{1,4000}'|[^\s;"'\x60\\]{0,4000})`
const COOKIE = String.raw`[\w.-]{1,60}=${COOKIE_VALUE}`
const COOKIES = `${COOKIE}(?:; ?${COOKIE}){0,40}`

/** `Cookie: `, `"set-cookie":["`, `'Cookie', '`, `document.cookie = "`, and curl's `--cookie` and `-b`. */
const BEFORE_COOKIES = String.raw`(?:cookies?[\\"'\x60*\]]{0,3}(?: ?(?:[:,]|=>?)| (?:is|header))?| -b)[\s*[]{0,4}\\?["'\x60]?`

/** Only a `Set-Cookie` value has these, so they mark one that stands far from its header's name. */
const ATTRIBUTE = '(?:Path=/|Domain=|Expires=|Max-Age=|SameSite=|HttpOnly|Secure)'

const SESSION_NAME = /sess|sid$|auth|token|jwt|remember/i

const holdsSecret = (cookies: string): boolean =>
  cookies.split(/; ?/).some((cookie) => {
    const name = cookie.slice(0, cookie.indexOf('='))
    const value = cookie.slice(name.length + 1).replace(/["']/g, '')
    const isShortSession = SESSION_NAME.test(name) && value.length >= 8 && /\d/.test(value) && isReal(value)
    return isShortSession || value.split('=').some(looksRandom)
  })

/** Rules for cookies. */
export const COOKIE_RULES: ReadonlyArray<TestedRule> = [
  {
    id: 'cookie-header',
    kind: 'secret',
    keywords: ['cookie', ' -b '],
    pattern: new RegExp(String.raw`${BEFORE_COOKIES}(?<![\w.-])(?<value>${COOKIES})`, 'i'),
    accept: holdsSecret,
    matches: [
      'Cookie: theme=dark; session={a32}',
      '"cookie":"theme=dark; sid={h32}"',
      "rawHeaders: [ 'Cookie', 'sid={h32}' ]",
      'document.cookie = "sid={l8}7"',
      "curl -b 'sid={h32}' https://example.test",
    ],
    rejects: ['Cookie: theme=dark', '"cookie": "sid=$SESSION_ID"', 'the cookie SameSite=Lax'],
  },
  {
    id: 'cookie-with-attributes',
    kind: 'secret',
    keywords: ['path=/', 'domain=', 'expires=', 'max-age=', 'samesite=', 'httponly', '; secure'],
    pattern: new RegExp(String.raw`(?<![\w.%+/=-])${COOKIE}(?=; ?${ATTRIBUTE})`, 'i'),
    accept: holdsSecret,
    matches: ["  'refresh={a32}; Path=/; HttpOnly',"],
    rejects: ['theme=dark; Path=/', 'sid=<id>; HttpOnly'],
  },
  {
    id: 'cookie-value',
    kind: 'secret',
    keywords: ['cookie'],
    pattern: /cookies?["'`]? ?[:=] ?["'`]?(?<value>[\w%+/.:|-]{12,4000}={0,2})(?![\w(=<${-])/i,
    accept: (value) => looksRandom(value) && !looksLikeCode(value),
    matches: ['SESSION_COOKIE={a32}'],
    rejects: ['cookie: request.headers.cookie'],
  },
]
