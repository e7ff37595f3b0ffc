// Paths that tell about a person or their machine. Routes and standard system paths do not.
import type { TestedRule } from '../rule.ts'

const SLASH = String.raw`(?:\\{1,2}|/)`
const CHARACTER = String.raw`[^\s\\/"'\x60<>|*?:,;()[\]{}]`
const WORD = `${CHARACTER}{1,255}`
/** Words that join two paths in a sentence. Before a capital they may be in a name: `Documents and Settings`. */
const JOINING_WORD =
  '(?:and|or|but|not|nor|to|into|from|for|with|in|on|at|as|is|are|than|then|via|vs|over|under) (?![A-Z])'
/** What another path starts with: an alias, a variable, a dot, or a folder at the top of a repository. */
const OTHER_PATH = '[~@$.]|(?:src|lib|apps?|packages|tests?|docs|dist|scripts|public|node_modules)/'
/** A folder's name may hold spaces. In prose, a space continues it only if a slash follows within a few words. */
const FOLDER = String.raw`${WORD}(?:(?<!\.[a-z]{0,4})(?: (?!${JOINING_WORD}|${OTHER_PATH})|\\ )${WORD}){0,3}?`
const SEGMENTS = String.raw`(?:${FOLDER}${SLASH}){0,40}(?:${WORD}(?:\\ ${WORD}){0,4})?(?<![.!])`

const UNIX = String.raw`(?:/mnt/[a-z]|/cygdrive/[a-z]|/[a-z](?=/Users))?/(?:Users|home|Volumes|(?:run/)?media(?=/\w+/)|root(?=/)|(?:private/)?var/folders)/`
const START = String.raw`(?:file:/{2,3}(?:[A-Za-z]:/)?|${UNIX}|[A-Za-z]:${SLASH}(?!/)|\\{2}(?=[\w.$-]{2,100}\\(?!\\))|\\{4}(?=[\w.$-]{2,100}\\)|~[a-z]{0,32}${SLASH}(?!\.)|(?:\$HOME|%USERPROFILE%)${SLASH}(?!\.))`

/** Each start of a path holds one of these. */
const KEYWORDS = '/Users/ /home/ /Volumes/ /media/ /root/ /var/folders/ :/ \\ ~ $HOME %USERPROFILE%'.split(' ')
/** A quick test that most lines with a keyword, such as those with a URL, fail. */
const GATE = /\/(?:Users|home|Volumes|media|root|var\/folders)\/|file:\/|:\/(?!\/)|[\\~]|\$HOME|%USERPROFILE%/

const STANDARD =
  /^(?:file:\/+)?(?:[A-Za-z]:[\\/]+(?:Windows|Program|Temp\b|$)|\/?(?:usr|etc|opt|tmp|app|var\/(?:log|lib))\/|\/(?:Users\/Shared|home\/(?:runner|node|app|ubuntu|vscode|linuxbrew|user))(?:\/|$)|\/media\/[a-z]+\/[^/]*$|~\/(?:Library\/(?:Caches|Logs|Preferences|Application|LaunchAgents)|(?:go|bin|Downloads|Desktop|Documents)\/?$))/i

/** Folders of an application's source, which bundlers reach through `~`. */
const SOURCE_FOLDERS = `
  actions api app assets atoms auth common components? composables config constants contexts? core db entities env
  features graphql helpers hooks i18n icons images layouts libs? locales middleware mixins models modules pages plugins
  providers public queries router routes schemas? screens server services shared state stores? styles? tests? theme trpc
  types ui utils? views widgets
`
/** Pages that lie under a route `/home`. */
const HOME_PAGES = String.raw`
  settings index dashboard feed profile about login search page overview account notifications timeline username me you :\w+
`
const anyOf = (words: string): string => `(?:${words.trim().split(/\s+/).join('|')})`
const ALIAS_OR_ROUTE = new RegExp(`^(?:~/${anyOf(SOURCE_FOLDERS)}(?:[/. ]|$)|/home/${anyOf(HOME_PAGES)}(?:[/.]|$))`)

/** Paths that only stand for one, as documents write them, and a file URL with no folder of a person in it. */
const EXAMPLE =
  /^(?:~|\$HOME|%USERPROFILE%|[A-Za-z]:)[\\/]+(?:(?:path|foo|some|your|my|example)(?:[\\/_-]|$)|AppData\b|go$)|^file:\/{3}(?![A-Za-z]:|(?:Users|home|Volumes|root|media|mnt)\/)[^/]/

/** A home folder of nobody. */
const NOBODYS = /^(?:[A-Za-z]:)?[\\/]+(?:Users|home)[\\/]+(?:\.\.\.|…|foo|user_?name|your[\w-]*)(?:[\\/]|$)/i

/** Folders that anyone has, or that a document makes up. A path of these alone tells nothing. */
const GENERIC =
  /^(?:~|[a-z]:?|projects?|proj(?:ect)?-\w|my-?(?:app|project|repo)|apps?|src|code|dev|work(?:space)?|repos?|old|new|readme\.md|)$/i

const isPersonal = (value: string): boolean =>
  !STANDARD.test(value) &&
  !ALIAS_OR_ROUTE.test(value) &&
  !EXAMPLE.test(value) &&
  !NOBODYS.test(value) &&
  !value
    .replace('file:', '')
    .split(/[\\/]+/)
    .every((folder) => GENERIC.test(folder)) &&
  /\w/.test(value.replace(new RegExp(`^${START}`), '').replace(/^\$\w+.*/, ''))

/** Rules for absolute paths on Linux, macOS and Windows. */
export const PATH_RULES: ReadonlyArray<TestedRule> = [
  {
    id: 'quoted-path',
    kind: 'path',
    keywords: KEYWORDS,
    isCased: true,
    gate: GATE,
    pattern: new RegExp(String.raw`(["'\x60])(?<value>${START}[^"'\x60\n<>{]{1,1000})\1`),
    accept: isPersonal,
    matches: ['`/Users/alima/Client Work/final report.pdf`', '"C:\\\\Users\\\\Ana Lima"'],
    rejects: ['`/usr/local/bin/node`', '"C:\\Program Files\\Git"', '`/home/$USER/src`'],
  },
  {
    id: 'path',
    kind: 'path',
    keywords: KEYWORDS,
    isCased: true,
    gate: GATE,
    pattern: new RegExp(String.raw`(?<![\w./\\~\]}-])(?<!(?:GET|POST|PUT|PATCH|DELETE) )${START}${SEGMENTS}`),
    accept: isPersonal,
    matches: [
      '/home/alima/src/app',
      '/Users/alima/Client Work/app/a.ts',
      'C:\\Users\\alima\\src\\a.ts',
      'D:/clients/acme',
      '\\\\fileserver\\finance\\2026',
      'file:///Users/alima/notes.md',
      '/mnt/c/Users/alima/src',
      '~/clients/acme',
    ],
    rejects: [
      '/api/v1/users/42',
      'GET /home/feed',
      'https://example.test/home/about',
      '/etc/hosts',
      '\\\\Starter\\\\Brand',
      'C:\\Windows\\System32',
      '~/.zshrc',
      '~/components/Row',
      '~/components and src/lib',
      '~/widgets or shared/ui',
      '"~/hooks re-exports state/store"',
      '/home/settings',
      '~/path/to/notes.md',
      '~/projects/my-app',
      '/Users/USERNAME/.config/app',
      'file:///logo.png',
      '/home/runner/work/app',
      'src/home/index.ts',
    ],
  },
]
