// What each known failure to reach PiecesOS means. The first row that fits counts.
import type { Host } from '@repolore/core'
import type { Address } from '@repolore/transport'
import { MCP_PATH } from '@repolore/transport/internal'

const SILENCE = /ECONNREFUSED|ETIMEDOUT|EHOSTUNREACH|ENETUNREACH|CONNECT_TIMEOUT|did not answer/

const OPEN_UP =
  'On its machine, set PIECES_LISTEN_ALL=true and restart PiecesOS, or on Windows run as administrator: netsh interface portproxy add v4tov4 listenaddress=0.0.0.0 listenport=39300 connectaddress=127.0.0.1 connectport=39300. Either opens its whole API with no authentication, so do it on a trusted network only.'

/** The remedy for WSL, where loopback is not Windows' own. */
export const WSL_REMEDY: string = `In WSL, 127.0.0.1 is not Windows. Give the Windows host's address with PIECES_MCP_HOST. ${OPEN_UP}`

/** Whether a run takes place in the Windows Subsystem for Linux. */
export const isWsl = ({ env }: Host): boolean => Boolean(env.WSL_DISTRO_NAME || env.WSL_INTEROP)

/** Whether an address is on this machine. */
export const isLoopback = ({ url }: Address): boolean => /^(?:127\.[\d.]+|localhost|\[::1\])$/.test(url.hostname)

/** The remedy for a legacy stream that runs through a tunnel. */
export const SSE_REMEDY: string = `Tunnels buffer or drop the /sse stream. End the address in ${MCP_PATH} instead.`

/** The remedy for an address that was copied from a legacy stream. */
export const MESSAGES_REMEDY: string = `A /messages address belongs to one open stream, and cannot be built by hand. End the address in ${MCP_PATH}.`

type Row = readonly [check: string, fits: (message: string, address: Address, host: Host) => boolean, remedy: string]

const ROWS: ReadonlyArray<Row> = [
  [
    'reset',
    (message) => /ECONNRESET/.test(message),
    'A reset usually means that PiecesOS is not running, or that Long-Term Memory is off. Start it, and switch that on.',
  ],
  [
    'not-acceptable',
    (message) => /HTTP 406/.test(message),
    'Something on the way changes the Accept header, which must keep both application/json and text/event-stream. Check the proxy or the tunnel.',
  ],
  [
    'tunnel-down',
    (message) => /HTTP 50[234]/.test(message),
    'The tunnel is up, but PiecesOS behind it is not. Start PiecesOS, and check which port the tunnel forwards to.',
  ],
  [
    'not-found',
    (message) => /HTTP 404/.test(message),
    `The tunnel has ended, or the path is wrong. Start the tunnel again, take its new address, and end it in ${MCP_PATH}.`,
  ],
  [
    'html',
    (message) => /HTML|content type/i.test(message),
    "A web page answered: a tunnel's warning or login page, or another program. Switch that page off, or check the address.",
  ],
  ['sse-tunnel', (message, { legacy }) => legacy && /did not answer|closed before/.test(message), SSE_REMEDY],
  [
    'wsl',
    (message, address, host) => isWsl(host) && address.url.protocol === 'http:' && SILENCE.test(message),
    WSL_REMEDY,
  ],
  [
    'loopback-only',
    (message, address) => !isLoopback(address) && address.url.protocol === 'http:' && SILENCE.test(message),
    `PiecesOS listens on loopback only, unless it is told otherwise. ${OPEN_UP}`,
  ],
  [
    'ports-exhausted',
    (message, _, { platform }) => platform === 'win32' && /ECONNREFUSED|EADDRINUSE|EADDRNOTAVAIL|ENOBUFS/.test(message),
    'Start PiecesOS. If it runs and only new connections fail, Windows may be out of ports: look with netstat -ano, delete stale rules that netsh interface portproxy show all lists, stop clients that use /sse, or run netsh int ipv4 set dynamicport tcp start=10000 num=55535 and reboot.',
  ],
]

/** The known cause of a failure to connect, if there is one. */
export const recognise = (
  message: string,
  address: Address,
  host: Host,
): { check: string; remedy: string } | undefined => {
  const [check, , remedy] = ROWS.find(([, fits]) => fits(message, address, host)) ?? []
  return check && remedy ? { check, remedy } : undefined
}
