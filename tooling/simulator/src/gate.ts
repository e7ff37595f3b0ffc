import type { Exchange } from './http.ts'
import type { Switches } from './switches.ts'

const PAGE = '<!DOCTYPE html><html><body>You are about to visit a tunnel.</body></html>'

/** Answers as a tunnel or a proxy would, and as a PiecesOS that is not ready. It tells whether the request got through. */
export const passesGate = (
  { request, response, url, message, send }: Exchange,
  { front, state, links }: Switches,
): boolean => {
  const html = { 'content-type': 'text/html' }
  if (front === 'strips-accept') request.headers.accept = '*/*'
  if (front === 'reset') request.socket.resetAndDestroy()
  else if (front === 'tunnel-down') send(502, PAGE, html)
  else if (front === 'tunnel-gone') send(404, 'Tunnel not found')
  else if (front === 'tunnel-page') send(200, PAGE, html)
  else if (front === 'tunnel' && typeof message?.id === 'number') send(500, 'Internal Server Error')
  // A tunnel buffers the stream, so its first event never arrives.
  else if (front === 'tunnel' && url.pathname.endsWith('/sse'))
    response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders()
  else if (url.pathname === '/.well-known/health')
    send(200, state === 'migrating' ? 'migrating' : 'ok:5f0c2b1e-0000-4000-8000-000000000001')
  else if (url.pathname === '/.well-known/version') send(200, links === 'rest' ? '12.6.29-staging' : '12.5.0')
  else if (state === 'signed-out') send(401, 'Authentication required')
  else if (state === 'update-required') send(593, 'Update required')
  else return true
  return false
}
