// Personal data, and the addresses of machines.
import type { TestedRule } from '../rule.ts'
import { passesLuhn, passesMod97 } from './checksums.ts'
import { isReservedForExamples } from './reserved.ts'

const OCTET = String.raw`(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)`
const LABEL = String.raw`[a-z\d][a-z\d-]{0,62}`

const digitCount = (value: string): number => value.replace(/\D/g, '').length
const before = ({ input, index }: RegExpExecArray): string =>
  input.slice(Math.max(0, index - 24), index).replace(/^.*\n/s, '')

const isIpv6 = (value: string): boolean => {
  const groups = value.split(':').filter(Boolean)
  const gaps = value.split('::').length - 1
  const isShaped = gaps === 1 ? groups.length >= 2 && groups.length < 8 : gaps === 0 && groups.length === 8
  return (
    isShaped &&
    !isReservedForExamples(value) &&
    !/^ff0/i.test(value) &&
    /^[23f][\da-f]{3}:/i.test(value) &&
    /\d/.test(value) &&
    groups.every((group) => group.length <= 4)
  )
}

/** Public resolvers, the cloud metadata service, multicast, and the defaults of Docker, Kubernetes and emulators. */
const WELL_KNOWN =
  /^(?:8\.8\.(?:8\.8|4\.4)|1\.1\.1\.1|1\.0\.0\.1|9\.9\.9\.9|169\.254\.(?:169\.254|170\.2)|2(?:2[4-9]|3\d)\..*|172\.17\.0\.1|10\.96\.0\.10?|10\.0\.2\.2)$/

/** A whole private network, such as 10.0.0.0/8, is a convention and no machine. */
const isPrivateRange = (value: string, { input, index }: RegExpExecArray): boolean =>
  /^(?:10|172\.(?:1[6-9]|2\d|3[01])|192\.168|100\.64|169\.254|198\.18)\.(?:.*\.)?0$/.test(value) &&
  /^\/(?:[89]|1\d|2[0-4])\b/.test(input.slice(index + value.length, index + value.length + 4))

/** A public address that a line pins or upgrades to is a version. */
const isPinned = (value: string, { input, index }: RegExpExecArray): boolean =>
  /^(?!10\.)\d\d?\./.test(value) &&
  /\b(?:pin(?:s|ned)?|(?:up|down)grad\w+|bump\w*|requires?|version|firmware)\b[^\n]*$|(?:[<>~!]=|[\w-]@|\^) ?$/i.test(
    input.slice(Math.max(0, index - 60), index),
  ) &&
  !/\b(?:ip|dns|host|address|server|ssh|\w+list|firewall)\b/i.test(input.slice(Math.max(0, index - 60), index + 40))

/** Rules for e-mail addresses, phone numbers, bank details, IP addresses and internal hosts. */
export const PERSONAL_RULES: ReadonlyArray<TestedRule> = [
  {
    id: 'email',
    kind: 'email',
    keywords: ['@', '%40'],
    gate: /(?:@|%40)[^\s/@]{1,520}\.[^\s\d.]{2}/,
    pattern:
      /(?<![\p{L}\p{N}_.%+-])[\p{L}\p{N}_.%+-]{1,100}(?:'[\p{L}.]{2,40})?(?:@|%40)(?:[\p{L}\p{N}-]{1,63}\.){1,8}\p{L}{2,24}(?![\p{L}\p{N}]|\([-\d)])/u,
    accept: (value) =>
      !isReservedForExamples(value) &&
      !/^(?:git|no-?reply)@|\.git@|^(?:you|your[\w.-]*|example|name|someone)@(?:example|domain)\.|@\d+(?:\.\d+)?x\.\w+$|@v?\d+\.[\dx]+\b|\.(?:png|jpe?g|svg|webp|gif|[cm]?js|tsx?|json|css|service|patch)$/i.test(
        value,
      ),
    matches: ['ana.lima+ci@example.test', 'joão@correio.test', "o'neill@example.test"],
    rejects: [
      'left-pad@1.3.0',
      'user@example.com',
      'ana@mail.example.org',
      'ana@shop.example',
      'noreply@example.test',
      'icon@2x.png',
      'git@github.com:org/app.git',
      'pkg@1.x.beta',
      'getty@tty1.service',
      'q@k.transpose(-2, -1)',
    ],
  },
  {
    id: 'international-phone',
    kind: 'phone',
    keywords: ['+'],
    pattern: /(?<![\w+)])\+[1-9]\d{0,14}(?:[ .-]?\(\d{1,4}\)[ .-]?\d{1,8})?(?:[ .-]\d{1,10}){0,6}(?![\w:])/,
    accept: (value) =>
      digitCount(value) >= 9 && digitCount(value) <= 16 && !/^\+\d+\.\d+$|\d{4}-\d\d-\d\d$/.test(value),
    matches: ['+44 20 7946 0958', '+1 (202) 555-0147', '+5511955550142', '+33 6 12 34 56 78'],
    rejects: ['+1200 -340', '1.0.0+20260803142011', '+51.50735091', 'UTC+05:30'],
  },
  {
    id: 'national-phone',
    kind: 'phone',
    keywords: ['00) ', '00)0', '000-000-0', '000.000.0', '000 000', '00 00 00'],
    pattern:
      /(?<![\w.+-])(?:\(\d{2,5}\) ?\d{3,5}[ -]\d{4}|(?:1-)?[2-9]\d\d([.-])\d{3}\1\d{4}|0[1-9]\d{1,3} \d{3,4} ?\d{3,4}|0[1-9](?: \d\d){4})(?![\w-]|[. ]\d)/,
    accept: (value, match) => digitCount(value) >= 10 && !/\d $/.test(before(match)),
    matches: ['(11) 95555-0142', '202-555-0147', '020 7946 0958', '06 12 34 56 78'],
    rejects: ['2026-08-03', '1234567890 bytes', '0644 1000 1000 4096'],
  },
  {
    id: 'named-phone',
    kind: 'phone',
    keywords: ['phone', 'tel', 'mobile', 'call ', 'whatsapp', 'fax'],
    gate: /\d[\d -]{6}/,
    pattern:
      /\b(?:(?:tele)?phone|tel|mobile|call(?: [a-z]{2,4}){1,2}|whatsapp|fax)(?:[ _]?number)?(?: is| on| at)?[:.=]? ?"?(?<value>\d[\d -]{5,14}\d)(?![\w:]|\.\d)/i,
    accept: (value) => digitCount(value) >= 7 && !/^\d{4}-\d\d-\d\d/.test(value),
    matches: ['phone: 2025550147', 'call me on 555-0142'],
    rejects: ['the call on 2026-08-03', 'mobile 1280'],
  },
  {
    id: 'card',
    kind: 'card',
    keywords: ['000000000000000', '0000 0000', '0000-0000'],
    pattern:
      /(?<![\w.-])(?:(?:4\d{3}|5[1-5]\d\d|2[2-7]\d\d|6[0245]\d\d|35\d\d)([ -]?)\d{4}\1\d{4}\1\d{4}|3[47]\d\d([ -]?)\d{6}\2\d{5})(?![\w-]|\.\d)/,
    accept: passesLuhn,
    matches: ['4111 1111 1111 1111', '5555555555554444', '3782-822463-10005'],
    rejects: ['4111 1111 1111 1112', '1754230811000000'],
  },
  {
    id: 'iban',
    kind: 'iban',
    pattern: /[A-Z]{2}\d\d(?<!\w.{4})(?:[A-Z\d]{11,30}|(?: [A-Z\d]{4}){2,7}(?: (?![A-Z]{2})[A-Z\d]{1,3})?)\b/,
    accept: (value) => value.length >= 15 && passesMod97(value),
    matches: ['GB82 WEST 1234 5698 7654 32', 'DE89370400440532013000'],
    rejects: ['GB82 WEST 1234 5698 7654 33'],
  },
  {
    id: 'ipv4',
    kind: 'ip',
    keywords: ['0.0.0', '0.00.0', '0.000.0'],
    pattern: new RegExp(String.raw`(?<![\w.])${OCTET}(?:\.${OCTET}){3}(?![\w]|\.\d|-[a-z])`),
    accept: (value, match) =>
      !/^(?:127|0|255)\./.test(value) &&
      !WELL_KNOWN.test(value) &&
      !isReservedForExamples(value) &&
      !isPrivateRange(value, match) &&
      !isPinned(value, match) &&
      !/(?:version|\bv|release|build|section|==|[a-z]-|\b(?:chrome|chromium|safari|edg|firefox|opr)\/)[ =:"'`]{0,3}$/i.test(
        before(match),
      ) &&
      !(
        /^\d\.\d{1,2}\.\d{1,2}\.\d$|^(?!10\.)\d\d?\.0\.\d\d?\.\d\d?$/.test(value) &&
        !/(?:\bip|dns|host|addr|address|server|from|\/\/)\W{0,3}$/i.test(before(match))
      ),
    matches: ['10.42.7.19', 'http://172.20.113.41:8080/'],
    rejects: [
      '127.0.0.1:8080',
      '0.0.0.0',
      '255.255.255.0',
      'Version=4.0.0.0',
      'Rails 7.1.3.4',
      'Pin opencv-python to 4.10.0.84',
      '10.0.0.0/8',
      '8.8.8.8',
      '192.0.2.41',
      'Chrome/131.0.0.0',
      '1.3.6.1.4.1',
    ],
  },
  {
    id: 'ipv6',
    kind: 'ip',
    pattern: /[23f][\da-f]{3}:(?<![\w:].{5})[\da-f:]{1,33}[\da-f](?![\w:])/i,
    accept: isIpv6,
    matches: ['fd12:3456:85a3::8a2e:370:7334', '[fe80::1ff:fe23:4567:890a]'],
    rejects: ['::1', '2001:db8:85a3::8a2e:370:7334', '2026:14:20:11', 'face::add'],
  },
  {
    id: 'internal-host',
    kind: 'host',
    keywords: [
      '.internal',
      '.corp',
      '.intra',
      '.lan',
      '.local',
      '.home.arpa',
      '.ts.net',
      '.prod.',
      '.ops.',
      '.int.',
      '.staging.',
    ],
    pattern: new RegExp(
      String.raw`(?<![\w.-])(?:${LABEL}\.){1,6}(?:internal|corp|intranet|lan|local|localdomain|home\.arpa|ts\.net|(?:internal|corp|intra|intranet|int|prod|ops|staging)\.(?:${LABEL}\.){1,3}(?:com|net|org|io|dev|cloud|test|co|[a-z]{2}))(?![\w(-]|\.\w)`,
      'i',
    ),
    accept: (value, match) => {
      if (
        /(?:docker|containers|minikube|google|k3d)\.internal$|cluster\.local$|(?:^|\.)(?:example|test|myapp|my-app|foo|your[\w-]*)\.(?:local|internal|lan|corp|com|org|net)$|^(?:com|org|io|net|jdk|java|kotlin)\.|\.(?:[jt]s|py|rb|go|rs|md|sh|tf|cs)$/i.test(
          value,
        )
      )
        return false
      // `settings.local` and `api.internal` are as often code, unless a digit, a dash or the context says host.
      return (
        /[\d-]|\..*\..*\./.test(value) ||
        /(?:\/\/|@|\b(?:ssh|ping|host|server|on|to|at)[ :=`"]{1,3})$/i.test(before(match))
      )
    },
    matches: [
      'pg-staging.corp.example.test',
      'https://wiki.internal/page',
      'anas-macbook.local',
      'kafka-3.prod.acme.example.test',
    ],
    rejects: [
      '.env.local',
      'host.docker.internal',
      'api.default.svc.cluster.local',
      'https://app.internal.example.com',
      'settings.local.json',
      'threading.local()',
      'compose.prod.override.yml',
    ],
  },
]
